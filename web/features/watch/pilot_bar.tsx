import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { formatNumber } from "../../ui/format.ts";
import type { View } from "../../ui/game/view.ts";
import { useLifetime, useShown } from "../../ui/hooks.ts";
import { bindings } from "../../ui/keys/bindings.ts";
import { keyLabel } from "../../ui/keys/key_names.ts";
import { isForPage } from "../../ui/keys/viewing_key.ts";
import { playLink } from "../../ui/links.ts";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { uiTexts } from "../../ui/texts.ts";
import { speed } from "../settings/mod.ts";
import { Gauges } from "./gauges.tsx";
import { PACES, type PilotedMatch } from "./piloted_match.ts";
import { watchTexts } from "./texts.ts";

const SWAP_CODE = "KeyT";
/** By what is printed on the key: these signs lie in another place on every layout. */
const NOTCHES_BY_SIGN: Record<string, number> = { "+": 1, "=": 1, "-": -1 };

/** Keys that the player has given to the game keep that meaning. */
function isFree(code: string): boolean {
  return !Object.values(bindings.value).flat().includes(code);
}

/** The code of the key that takes over and hands back, if there is one. */
function swapKey(): string | undefined {
  return isFree(SWAP_CODE) ? SWAP_CODE : undefined;
}

/** Lets keys swap the controls and change the pilot's pace, until `signal` aborts. */
function attachPilotKeys(match: PilotedMatch, signal: AbortSignal): void {
  addEventListener("keydown", (event) => {
    const { key, code, repeat, timeStamp } = event;
    if (isForPage(event, match) || !isFree(code)) return;
    if (code === SWAP_CODE && !repeat) match.swapControls(timeStamp);
    else if (key in NOTCHES_BY_SIGN) match.changePace(NOTCHES_BY_SIGN[key]);
  }, { signal });
}

export function pilotKeyRows(): { name: string; labels: string[] }[] {
  const { swap, pace } = watchTexts.value.keys;
  const key = swapKey();
  const paceRow = { name: pace, labels: ["+", "−"] };
  return key ? [{ name: swap, labels: [keyLabel(key)] }, paceRow] : [paceRow];
}

function describePace(pace: number): string {
  const { realTime, fastest } = watchTexts.value;
  return pace === 1 ? realTime : pace === Infinity ? fastest : `${formatNumber(pace)}×`;
}

/** The pilot's speed and figures, and the button that takes over or hands back. */
export function PilotBar({ match, view }: { match: PilotedMatch; view: View }): VNode {
  const texts = watchTexts.value;
  const bar = useRef<HTMLElement>(null);
  const pilotHasControls = match.pilotHasControls.value;
  const pace = pilotHasControls ? match.pace.value : speed.value;
  const key = swapKey();
  useLifetime((signal) => attachPilotKeys(match, signal), [match]);
  useShown("pilot");
  useShown("pilot-fast-forwarding", match.fastForwarding);
  useShown("person-playing", !pilotHasControls && match.inProgress);

  // Or the arrows and Enter would go on working this bar, where the player means the game.
  const focusGame = (): void => bar.current!.closest("main")!.focus();

  function swap({ timeStamp }: Event): void {
    match.swapControls(timeStamp);
    focusGame();
  }

  return (
    <section class="panel pilot-bar" ref={bar} aria-label={texts.pilot}>
      <Gauges key={match.round.value} match={match} view={view} pace={pace} />
      <label class="pace">
        <span>
          {uiTexts.value.subjects.speed} <strong>{describePace(pace)}</strong>
        </span>
        <input
          type="range"
          max={PACES.length - 1}
          value={pilotHasControls ? PACES.indexOf(pace) : 0}
          disabled={!pilotHasControls}
          aria-label={uiTexts.value.subjects.speed}
          aria-valuetext={describePace(pace)}
          onInput={({ currentTarget }) => match.pace.value = PACES[currentTarget.valueAsNumber]}
          onPointerUp={focusGame}
        />
      </label>
      {match.inProgress
        ? (
          <button
            type="button"
            class={pilotHasControls ? "button primary" : "button"}
            aria-keyshortcuts={key && keyLabel(key)}
            onClick={swap}
          >
            <Icon path={pilotHasControls ? ICONS.wheel : ICONS.eye} />
            {pilotHasControls ? texts.takeOver : texts.handBack}
            {key && <kbd aria-hidden="true">{keyLabel(key)}</kbd>}
          </button>
        )
        : (
          <a class="button" href={playLink({ ...match.settings, watched: false })}>
            <Icon path={ICONS.play} /> {texts.playYourself}
          </a>
        )}
    </section>
  );
}
