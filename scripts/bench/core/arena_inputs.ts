import type { InputName } from "../../../web/engine/binding/inputs.ts";
import type { Game } from "../../../web/engine/game.ts";
import { ArenaPlayer, STYLES } from "../../players/arena/player.ts";

/**
 * A simulated player's inputs on the first seed where it lives for `steps`, or to the end of the
 * round. They are found beforehand, so that its thinking is not timed. `game.seed` is that seed.
 */
export function survivingInputs(game: Game, steps: number = Infinity): InputName[] {
  for (let seed = 1;; seed++) {
    game.restart(seed);
    const player = new ArenaPlayer(game.sceneOf(0), STYLES.flawless, seed);
    const inputs: InputName[] = [];
    while (inputs.length < steps && game.status === "running") {
      const input = player.choose();
      game.step(input);
      inputs.push(input);
    }
    if (game.status !== "lost") return inputs;
  }
}
