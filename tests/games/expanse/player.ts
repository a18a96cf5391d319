import { ExpansePlayer } from "../../../scripts/players/expanse/player.ts";

let player;

export function chooseInput(state) {
  if (state.step === 0) player = new ExpansePlayer();
  return player.choose(() => state);
}
