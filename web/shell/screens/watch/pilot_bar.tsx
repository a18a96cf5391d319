import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { bindings } from "../../../play/input/bindings.ts";
import { isForPage } from "../../../play/input/keyboard.ts";
import { PACES, type PilotedMatch } from "../../../play/pilot/piloted_match.ts";
import { useLifetime } from "../../hooks.ts";
import { playLink } from "../../links.ts";
import { Icon, ICONS } from "../../parts/icon.tsx";
import { watchTexts } from "../../texts/en/watch.ts";
import { formatNumber } from "../../texts/format.ts";
import { Gauges } from "./gauges.tsx";
import { WATCH_ICONS } from "./icons.ts";

const NOTCHES_BY_KEY: Record<string, number> = { "+": 1, "=": 1, "-": -1 };
const SWAP_KEY = "KeyT";

function swapControls(match: PilotedMatch, atMs: number): void {
  if (match.flying.value) match.takeOver(atMs);
  else match.handBack(atMs);
}

/** Keys that the player has given to the game keep that meaning. */
function attachKeys(match: PilotedMatch, signal: AbortSignal): void {
  addEventListener("keydown", (event) => {
    const { key, code, repeat, timeStamp } = event;
    if (isForPage(event, match) || Object.values(bindings.value).flat().includes(code)) return;
    if (code === SWAP_KEY && !repeat) swapControls(match, timeStamp);
    const place = PACES.indexOf(match.pace.value) + (NOTCHES_BY_KEY[key] ?? 0);
    match.pace.value = PACES[place] ?? match.pace.value;
  }, { signal });
}

function describePace(pace: number): string {
  const { realTime, fastest } = watchTexts.value;
  return pace === 1 ? realTime : pace === Infinity ? fastest : `${formatNumber(pace)}×`;
}

/** The pilot's speed and figures, and the button that takes over or hands back. */
export function PilotBar({ match }: { match: PilotedMatch }): VNode {
  const texts = watchTexts.value;
  const bar = useRef<HTMLElement>(null);
  const flying = match.flying.value;
  const pace = flying ? match.pace.value : 1;
  useLifetime((signal) => attachKeys(match, signal), [match]);

  // Or the arrows and Enter would go on working this bar, where the player means the game.
  const focusGame = (): void => bar.current!.closest("main")!.focus();

  return (
    <section
      class="panel pilot-bar"
      ref={bar}
      aria-label={texts.pilot}
      data-hurried={match.hurried}
    >
      <Gauges key={match.round.value} match={match} pace={pace} />
      <label class="pace">
        <span>
          {texts.speed} <strong>{describePace(pace)}</strong>
        </span>
        <input
          type="range"
          max={PACES.length - 1}
          value={PACES.indexOf(pace)}
          disabled={!flying}
          aria-label={texts.speed}
          aria-valuetext={describePace(pace)}
          onInput={({ currentTarget }) => match.pace.value = PACES[currentTarget.valueAsNumber]}
          onPointerUp={focusGame}
        />
      </label>
      {match.inProgress
        ? (
          <button
            type="button"
            class={flying ? "button primary" : "button"}
            aria-keyshortcuts="T"
            onClick={({ timeStamp }) => (swapControls(match, timeStamp), focusGame())}
          >
            <Icon path={flying ? WATCH_ICONS.wheel : WATCH_ICONS.eye} />
            {flying ? texts.takeOver : texts.handBack} <kbd aria-hidden="true">T</kbd>
          </button>
        )
        : (
          <a class="button" href={playLink({ ...match.terms, watched: false })}>
            <Icon path={ICONS.play} /> {texts.playYourself}
          </a>
        )}
    </section>
  );
}
