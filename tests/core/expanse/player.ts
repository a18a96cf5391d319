import { SimulatedPlayer } from "../../../scripts/tune/expanse/player.ts";

let player;

export function chooseInput(state) {
  if (state.step === 0) player = new SimulatedPlayer();
  return player.choose(() => state);
}
