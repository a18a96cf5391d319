import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { attachPilotKeys, swapKey } from "../../../play/input/pilot_keys.ts";
import { PACES, type PilotedMatch } from "../../../play/pilot/piloted_match.ts";
import { speed } from "../../../play/settings/playing.ts";
import { useLifetime, useShown } from "../../hooks.ts";
import { playLink } from "../../links.ts";
import { Icon, ICONS } from "../../parts/icon.tsx";
import { LATER_ICONS } from "../../parts/later_icons.ts";
import { watchTexts } from "../../texts/en/watch.ts";
import { formatNumber } from "../../texts/format.ts";
import { keyLabel } from "../play/hints.ts";
import { Gauges } from "./gauges.tsx";

function describePace(pace: number): string {
  const { realTime, fastest } = watchTexts.value;
  return pace === 1 ? realTime : pace === Infinity ? fastest : `${formatNumber(pace)}×`;
}

/** The pilot's speed and figures, and the button that takes over or hands back. */
export function PilotBar({ match }: { match: PilotedMatch }): VNode {
  const texts = watchTexts.value;
  const bar = useRef<HTMLElement>(null);
  const flying = match.flying.value;
  const pace = flying ? match.pace.value : speed.value;
  const key = swapKey();
  useLifetime((signal) => attachPilotKeys(match, signal), [match]);
  useShown("pilot");
  useShown("pilot-flying", flying);
  useShown("pilot-hurrying", match.hurried);
  useShown("person-playing", !flying && match.inProgress);

  // Or the arrows and Enter would go on working this bar, where the player means the game.
  const focusGame = (): void => bar.current!.closest("main")!.focus();

  function swap({ timeStamp }: Event): void {
    match.swapControls(timeStamp);
    focusGame();
  }

  return (
    <section
      class="panel pilot-bar"
      ref={bar}
      aria-label={texts.pilot}
      data-flying={flying}
    >
      <Gauges key={match.round.value} match={match} pace={pace} />
      <label class="pace">
        <span>
          {texts.speed} <strong>{describePace(pace)}</strong>
        </span>
        <input
          type="range"
          max={PACES.length - 1}
          value={flying ? PACES.indexOf(pace) : 0}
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
            aria-keyshortcuts={key && keyLabel(key)}
            onClick={swap}
          >
            <Icon path={flying ? LATER_ICONS.wheel : LATER_ICONS.eye} />
            {flying ? texts.takeOver : texts.handBack}
            {key && <kbd aria-hidden="true">{keyLabel(key)}</kbd>}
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
