export { greedyInput as chooseInput } from "../../support/players.ts";
