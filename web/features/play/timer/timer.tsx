import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatNumber, formatStopwatch, signOf } from "../../../ui/format.ts";
import { useLifetime, useShown } from "../../../ui/hooks.ts";
import { Dialog } from "../../../ui/parts/dialog.tsx";
import { Icon, ICONS } from "../../../ui/parts/icon.tsx";
import { uiTexts } from "../../../ui/texts.ts";
import { timerShown } from "../../settings/mod.ts";
import type { PlayContext } from "../context.ts";
import { playTexts } from "../texts.ts";
import type { Split } from "./splits.ts";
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
  const texts = playTexts.value;
  if (splits.length === 0) return <p>{texts.noSplits}</p>;
  const headings = [uiTexts.value.score, texts.bestTime, texts.thisTime, texts.gap];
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
  const texts = playTexts.value;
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
        <Icon path={ICONS.timer} />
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
