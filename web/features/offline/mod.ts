// Keeps the page for use with no network.

export { keepForOffline, newVersionOut } from "./offline.ts";
export { keepLabForOffline } from "./lab_files.ts";
