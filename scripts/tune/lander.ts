// Prints how often simulated players land by the guide: `deno run -A scripts/tune/lander.ts [GAMES]`.

import { openGame } from "../../web/engine/mod.ts";
import { Cues } from "../../web/games/lander/cues.ts";
import { followGuide } from "../players/lander.ts";
import { Dice } from "../players/random.ts";

const FLIGHTS = Number(Deno.args[0] ?? 1000);
const REACTIONS_MS = [200, 250, 300, 350, 400];

console.log(`Landings in 100, for reactions of ${REACTIONS_MS.join(", ")} ms`);
for (const fuel of [700, 550, 400] as const) {
  const game = await openGame("lander", { fuel });
  for (const anticipates of [false, true]) {
    for (const isFirst of [true, false]) {
      const shares = REACTIONS_MS.map((reactionMs) => {
        const [dice, known] = [new Dice(1), new Cues()];
        const landings = Array.from({ length: FLIGHTS }).filter(() =>
          followGuide(game, { reactionMs, anticipates }, dice, isFirst ? new Cues() : known)
        );
        return (100 * landings.length / FLIGHTS).toFixed(0).padStart(4);
      });
      const style = anticipates ? "by the countdown" : "by the word";
      console.log(
        shares.join(""),
        ` fuel ${fuel}, ${style}, ${isFirst ? "first flight" : "later"}`,
      );
    }
  }
}
