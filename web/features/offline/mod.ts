// Keeps the page for use with no network.

export { keepForOffline, newVersionOut } from "./offline.ts";
