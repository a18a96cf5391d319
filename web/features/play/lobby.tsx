import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { menuRows } from "../../engine/menu.ts";
import type { Setup } from "../../engine/setup.ts";
import { SpareRules } from "../../ui/game/spare_rules.tsx";
import { useLifetime, useShown } from "../../ui/hooks.ts";
import { rememberSetup } from "../../ui/options/last_setups.ts";
import { OptionPicker } from "../../ui/options/option_picker.tsx";
import { replaceRoute } from "../../ui/router.ts";
import { RecordToBeat } from "../leaderboard/mod.ts";
import { scoreTexts, TopTen, useCurrentLeaders } from "../scores/mod.ts";
import { TimerToggle } from "../settings/mod.ts";
import { linkTo, type PlayContext } from "./context.ts";

const GAP_PX = 8;

/** Until `signal` aborts, tells the styles how far to shrink the board to clear a panel below it. */
function makeWayFor(panel: HTMLElement, board: HTMLElement, signal: AbortSignal): void {
  const observer = new ResizeObserver(() => {
    const isInTheWay = panel.offsetHeight > 0 &&
      panel.offsetLeft < board.offsetLeft + board.offsetWidth;
    const clearPx = panel.offsetTop - GAP_PX - board.offsetTop;
    const scale = isInTheWay ? Math.min(1, clearPx / board.offsetHeight) : 1;
    board.style.setProperty("--clear-scale", String(scale));
  });
  for (const element of [panel, board, board.parentElement!]) observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** Choosing an option opens the screen anew, which would lose a keyboard's place. */
let focusedPlace = -1;

function optionButtons(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(".lobby .segmented button")];
}

/** The options until the start. Where there is room it stays, beside the board, with the top ten. */
export function Lobby(context: PlayContext): VNode {
  const { match, view, surface, inLobby } = context;
  const { settings } = match;
  const scores = useCurrentLeaders(settings.mode);
  const panel = useRef<HTMLElement>(null);
  const optionRows = settings.daily ? 0 : menuRows(settings.mode).length;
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
    replaceRoute(linkTo(context, { ...setup, seed: settings.seed }));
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
      {!settings.daily && (
        <OptionPicker setup={settings} view={view} scores={scores} onChange={choose} />
      )}
      <RecordToBeat match={match} />
      <div class="lobby-more" data-scored={!!scores?.length}>
        <h2>{scoreTexts.value.topTen}</h2>
        <TopTen setup={settings} view={view} />
        <TimerToggle />
        <SpareRules view={view} />
      </div>
    </aside>
  );
}
