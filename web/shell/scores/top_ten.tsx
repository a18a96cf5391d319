import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Setup } from "../../engine/setup.ts";
import { storageTrouble } from "../../play/storage/trouble.ts";
import { topTen } from "../../scores/ranking.ts";
import { describeOptions } from "../parts/option_words.ts";
import { Segmented } from "../parts/segmented.tsx";
import { playTexts } from "../texts/en/play.ts";
import { scoreTexts } from "../texts/en/scores.ts";
import { formatNumber } from "../texts/format.ts";
import type { View } from "../views/view.ts";
import { useScores, withSetup } from "./use_scores.ts";

/** The best ten with these options, or with any. */
export function TopTen({ setup, view }: { setup: Setup; view: View }): VNode | null {
  const [all, setAll] = useState(false);
  const scores = useScores(setup.mode);
  if (!scores) return null;
  const texts = scoreTexts.value;
  const rows = topTen(all ? scores : withSetup(scores, setup));
  return (
    <>
      {scores.length > 0 && Object.keys(setup.options).length > 0 && (
        <Segmented
          label={texts.topTen}
          segments={[
            { label: texts.theseOptions, chosen: !all, choose: () => setAll(false) },
            { label: texts.allOptions, chosen: all, choose: () => setAll(true) },
          ]}
        />
      )}
      {rows.length === 0 ? <p class="quiet">{texts.empty}</p> : (
        <table class="score-table">
          <thead class="unseen">
            <tr>
              <th>{texts.rank}</th>
              <th>{texts.name}</th>
              <th>{playTexts.value.score}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, place) => (
              <tr key={row.id}>
                <td>{place + 1}</td>
                <td>
                  <bdi>{row.name || texts.unnamed}</bdi>
                  {all && <small>{describeOptions(view.texts.value, row)}</small>}
                </td>
                <td>{formatNumber(row.score)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {storageTrouble.value && <p class="warning" role="status">{texts.storageBlocked}</p>}
    </>
  );
}
