import { greedyInput } from "../../support/players.ts";

export const chooseInput = (state) => greedyInput(state, 200);
