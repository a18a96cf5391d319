import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Split, timerShown } from "../../../play/replays/splits.ts";
import { useLifetime, useShown } from "../../hooks.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Icon } from "../../parts/icon.tsx";
import type { PlayContext } from "../play/context.ts";
import { playTexts } from "../../texts/en/play.ts";
import { replayTexts } from "../../texts/en/replays.ts";
import { formatNumber } from "../../texts/format.ts";
import { formatStopwatch, signOf } from "../../texts/durations.ts";
import { LATER_ICONS } from "../../parts/later_icons.ts";
import { useSplits } from "./use_splits.ts";

/** Seconds gained or lost: as in any race, minus is ahead. */
function Gap({ playedMs, bestMs }: Split): VNode | null {
  if (playedMs === undefined) return null;
  const tenths = Math.round((playedMs - bestMs) / 100);
  return (
    <span class="gap" data-lead={Math.sign(-tenths)}>
      {signOf(tenths) + (Math.abs(tenths) / 10).toFixed(1)}
    </span>
  );
}

function SplitTable({ splits }: { splits: readonly Split[] }): VNode {
  const texts = replayTexts.value;
  if (splits.length === 0) return <p>{texts.noSplits}</p>;
  const headings = [playTexts.value.score, texts.bestTime, texts.thisTime, texts.gap];
  return (
    <table class="split-table">
      <thead>
        <tr>{headings.map((heading) => <th key={heading} scope="col">{heading}</th>)}</tr>
      </thead>
      <tbody>
        {splits.map((split) => (
          <tr key={split.score}>
            <th scope="row">{formatNumber(split.score)}</th>
            <td>{formatStopwatch(split.bestMs)}</td>
            <td>{split.playedMs === undefined ? "–" : formatStopwatch(split.playedMs)}</td>
            <td>
              <Gap {...split} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The time played, with the last split passed. When the game stands still, it opens them all. */
function TimerChip({ match, surface }: PlayContext): VNode {
  const texts = replayTexts.value;
  const time = useSignal(formatStopwatch(0));
  const splits = useSplits(match).value;
  const [listing, setListing] = useState(false);
  useShown("chip");

  useLifetime((signal) => {
    const tick = (): void => void (time.value = formatStopwatch(match.playedMs));
    surface.addLayer(tick, signal);
  }, [match, surface]);

  const last = splits.filter(({ playedMs }) => playedMs !== undefined).pop();
  return (
    <>
      <button
        type="button"
        class="play-chip timer-chip"
        title={texts.splits}
        disabled={match.phase.value === "playing" || match.countdown.value > 0}
        onClick={() => setListing(true)}
      >
        <Icon path={LATER_ICONS.timer} />
        <span class="unseen">{texts.splits}</span>
        <strong>{time}</strong>
        {last && <span class="quiet">{texts.atScore(formatNumber(last.score))}</span>}
        {last && <Gap {...last} />}
      </button>
      {listing && (
        <Dialog title={texts.splits} onClose={() => setListing(false)}>
          <SplitTable splits={splits} />
        </Dialog>
      )}
    </>
  );
}

/** Nothing is timed, and no best is played through, unless the player has asked for it. */
export function Timer(context: PlayContext): VNode | null {
  return timerShown.value ? <TimerChip {...context} /> : null;
}
