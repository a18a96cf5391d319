import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { menuRows } from "../../../engine/menu.ts";
import type { Setup } from "../../../engine/setup.ts";
import { useLifetime, useShown } from "../../hooks.ts";
import { rememberSetup } from "../../parts/last_setups.ts";
import { OptionPicker } from "../../parts/option_picker.tsx";
import { SpareRules } from "../../parts/spare_rules.tsx";
import { TimerToggle } from "../racing/timer_toggle.tsx";
import { replaceRoute } from "../../router.ts";
import { TopTen } from "../scores/top_ten.tsx";
import { useCurrentLeaders } from "../scores/use_scores.ts";
import { linkLike } from "../watch/watch_link.ts";
import { scoreTexts } from "../../texts/en/scores.ts";
import type { PlayContext } from "./context.ts";
import { makeWayFor } from "./make_way.ts";

/** Choosing an option opens the screen anew, which would lose a keyboard's place. */
let focusedPlace = -1;

function optionButtons(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(".lobby .segmented button")];
}

/** The options until the start. Where there is room it stays, beside the board, with the top ten. */
export function Lobby({ match, view, surface, inLobby }: PlayContext): VNode {
  const { terms } = match;
  const scores = useCurrentLeaders(terms.mode);
  const panel = useRef<HTMLElement>(null);
  const optionRows = terms.daily ? 0 : menuRows(terms.mode).length;
  useShown("option-rows", optionRows > 1);

  useLifetime((signal) => {
    // A snake or its food may start anywhere. Under a craft there is only ground to hide.
    if (match.controls.steers) makeWayFor(panel.current!, surface.canvas.parentElement!, signal);
  }, [surface]);

  useLayoutEffect(() => {
    optionButtons()[focusedPlace]?.focus();
    focusedPlace = -1;
  }, []);

  function choose(setup: Setup): void {
    // The oldest browsers ignore `inert`.
    if (match.atStake) return;
    focusedPlace = optionButtons().findIndex((button) =>
      button.matches(":focus-visible, [data-gamepad] :focus")
    );
    rememberSetup(setup);
    replaceRoute(linkLike(match, { ...setup, seed: terms.seed }));
  }

  return (
    <aside
      class="panel lobby"
      ref={panel}
      data-open={inLobby.value}
      data-option-rows={optionRows}
      inert={match.atStake}
      tabIndex={0}
      aria-label={scoreTexts.value.topTen}
    >
      {!terms.daily && <OptionPicker setup={terms} view={view} scores={scores} onChange={choose} />}
      <div class="lobby-more" data-scored={!!scores?.length}>
        <h2>{scoreTexts.value.topTen}</h2>
        <TopTen setup={terms} view={view} />
        <TimerToggle />
        <SpareRules view={view} />
      </div>
    </aside>
  );
}
