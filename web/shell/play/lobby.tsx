import type { VNode } from "preact";
import type { Setup } from "../../engine/setup.ts";
import { playLink } from "../links.ts";
import { rememberSetup } from "../parts/last_setups.ts";
import { OptionPicker } from "../parts/option_picker.tsx";
import { TimerToggle } from "../replays/timer_toggle.tsx";
import { replaceRoute } from "../router.ts";
import { TopTen } from "../scores/top_ten.tsx";
import { useScores } from "../scores/use_scores.ts";
import { scoreTexts } from "../texts/en/scores.ts";
import type { PlayContext } from "./context.ts";

/** The options and the top ten: beside the board where there is room, and otherwise until the start. */
export function Lobby({ match, view, inLobby }: PlayContext): VNode {
  const { terms } = match;
  const scores = useScores(terms.mode);

  function choose(setup: Setup): void {
    rememberSetup(setup);
    replaceRoute(playLink({ ...setup, seed: terms.seed, watched: terms.watched }));
  }

  return (
    <aside
      class="panel lobby"
      data-open={inLobby.value}
      inert={match.inProgress}
      tabIndex={0}
      aria-label={scoreTexts.value.topTen}
    >
      {!terms.daily && <OptionPicker setup={terms} view={view} scores={scores} onChange={choose} />}
      <h2>{scoreTexts.value.topTen}</h2>
      <TopTen setup={terms} view={view} />
      <TimerToggle />
    </aside>
  );
}
