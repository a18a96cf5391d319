import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { formatNumber, formatStopwatch, signOf } from "../../../ui/format.ts";
import type { Match } from "../../../ui/game/match.ts";
import { useLifetime } from "../../../ui/hooks.ts";
import { Dialog } from "../../../ui/parts/dialog.tsx";
import { Icon, ICONS } from "../../../ui/parts/icon.tsx";
import { uiTexts } from "../../../ui/texts.ts";
import { Rerun } from "../../replays/mod.ts";
import { bestReplay } from "../../scores/mod.ts";
import type { PlayContext } from "../context.ts";
import { playTexts } from "../texts.ts";
import { passSplits, type Split, splitsOf } from "./splits.ts";

/** This round's splits, against what was the best when it began. None until there is a best. */
function useSplits(match: Match): ReadonlySignal<readonly Split[]> {
  const splits = useSignal<readonly Split[]>([]);
  const known = useRef<{ scoreId: string; splits: Split[] } | undefined>(undefined);

  async function splitsOfBest(signal: AbortSignal): Promise<Split[]> {
    const best = await bestReplay(match.settings);
    if (!best) return [];
    if (known.current?.scoreId !== best.score.id) {
      const rerun = await Rerun.open(best.replay, signal);
      rerun.close();
      known.current = { scoreId: best.score.id, splits: splitsOf(rerun.timeline) };
    }
    return known.current.splits;
  }

  useLifetime(async (signal) => {
    splits.value = [];
    // A best that cannot be played again, such as a damaged one from a backup, leaves the timer alone.
    const all = await splitsOfBest(signal).catch(() => []);
    if (signal.aborted) return;
    // In a resumed round some are passed already, at times that nobody took.
    const untimed = all.filter(({ score }) => score <= match.game.score);
    let timed: readonly Split[] = all.slice(untimed.length);
    splits.value = all;
    const stopWatching = match.changes.subscribe(() => {
      const passed = passSplits(timed, match.game.score, match.playedMs);
      if (passed !== timed) splits.value = [...untimed, ...passed];
      timed = passed;
    });
    signal.addEventListener("abort", stopWatching);
  }, [match, match.round.value]);

  return splits;
}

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
export function Timer({ match, surface }: PlayContext): VNode {
  const texts = playTexts.value;
  const time = useSignal(formatStopwatch(0));
  const splits = useSplits(match).value;
  const [listing, setListing] = useState(false);

  useLifetime((signal) => {
    surface.addLayer(() => time.value = formatStopwatch(match.playedMs), signal);
  }, [match, surface]);

  const last = splits.filter(({ playedMs }) => playedMs !== undefined).pop();
  return (
    <>
      <button
        type="button"
        class="play-chip timer-chip"
        title={texts.splits}
        disabled={match.running}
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
