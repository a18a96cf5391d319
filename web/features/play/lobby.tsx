import type { VNode } from "preact";
import { isSolo, type Setup } from "../../engine/setup.ts";
import { keepOptionFocus, useKeptOptionFocus } from "../../ui/options/kept_focus.ts";
import { rememberSetup } from "../../ui/options/last_setups.ts";
import { OptionPicker } from "../../ui/options/option_picker.tsx";
import { replaceRoute } from "../../ui/router.ts";
import { RecordToBeat } from "../leaderboard/mod.ts";
import { scoreTexts, TopTen, useCurrentLeaders } from "../scores/mod.ts";
import { TimerToggle } from "../settings/mod.ts";
import { linkTo, type PlayContext } from "./context.ts";
import { playTexts } from "./texts.ts";

/** The options, and where there is room the top ten and the rules. */
export function Lobby(context: PlayContext): VNode {
  const { match, view } = context;
  const { settings } = match;
  const scores = useCurrentLeaders(settings.mode);

  useKeptOptionFocus();

  function choose(setup: Setup): void {
    keepOptionFocus();
    rememberSetup(setup);
    replaceRoute(linkTo(context, { ...setup, seed: settings.seed }));
  }

  return (
    <aside class="lobby" tabIndex={0} aria-label={scoreTexts.value.topTen}>
      {!settings.daily && (
        <OptionPicker setup={settings} view={view} scores={scores} onChange={choose} />
      )}
      <RecordToBeat match={match} view={view} />
      <div class="lobby-more" data-scored={!!scores?.length}>
        {isSolo(settings) && (
          <>
            <h2>{scoreTexts.value.topTen}</h2>
            <TopTen setup={settings} view={view} />
          </>
        )}
        {!view.timing && <TimerToggle />}
        <h2>{playTexts.value.rules}</h2>
        <ul class="rules">{view.texts.value.rules.map((rule) => <li key={rule}>{rule}</li>)}</ul>
      </div>
    </aside>
  );
}
