import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Mode } from "../../engine/catalog.ts";
import { isCasual } from "../../engine/menu.ts";
import { type Setup, setupKey } from "../../engine/setup.ts";
import { hasTodaysRules, type Score, topTen } from "../../scores/ranking.ts";
import type { View } from "../../ui/game/view.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { Segmented } from "../../ui/parts/segmented.tsx";
import { ScoreTable } from "./score_table.tsx";
import { leadersOf } from "./storage/scores.ts";
import { scoreChanges } from "./storage/storage_events.ts";
import { StorageWarning } from "./storage_warning.tsx";
import { scoreTexts } from "./texts.ts";

/** The top ten of each ranking that a new game can enter, kept up to date. Undefined until read. */
export function useCurrentLeaders(mode: Mode): Score[] | undefined {
  return useLoaded(() => leadersOf(mode), [mode, scoreChanges.value]).value?.filter(hasTodaysRules);
}

export function withSetup(scores: readonly Score[], setup: Setup): Score[] {
  return scores.filter((score) => setupKey(score) === setupKey(setup));
}

/** The best ten with these options, or with any. Times on different levels cannot be compared. */
export function TopTen({ setup, view }: { setup: Setup; view: View }): VNode | null {
  const [all, setAll] = useState(false);
  const scores = useCurrentLeaders(setup.mode);
  if (!scores) return null;
  const texts = scoreTexts.value;
  const rows = topTen(all ? scores : withSetup(scores, setup));
  const whyEmpty = scores.length > 0 ? texts.noneWithOptions : texts.empty;
  return (
    <>
      {scores.length > 0 && Object.keys(setup.options).length > 0 && !view.timing && (
        <Segmented
          label={texts.topTen}
          segments={[
            { label: texts.theseOptions, chosen: !all, choose: () => setAll(false) },
            { label: texts.allOptions, chosen: all, choose: () => setAll(true) },
          ]}
        />
      )}
      {rows.length === 0
        ? <p class="quiet">{isCasual(setup) ? texts.casual : whyEmpty}</p>
        : <ScoreTable rows={rows} view={view} kind="ranking" withOptions={all} />}
      <StorageWarning />
      <a class="text-link" href={`#/scores/${setup.mode}`}>{texts.history}</a>
    </>
  );
}
