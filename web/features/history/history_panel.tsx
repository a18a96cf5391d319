import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Score } from "../../scores/ranking.ts";
import { formatNumber } from "../../ui/format.ts";
import type { View } from "../../ui/game/view.ts";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { IconButton, ICONS } from "../../ui/parts/icon.tsx";
import { useRemembered } from "../../ui/place.ts";
import { deleteScores, ScoreTable } from "../scores/mod.ts";
import { historyTexts } from "./texts.ts";

const ROWS_A_PAGE = 10;

const ARROWS = {
  newest: ICONS.first,
  newer: ICONS.back,
  older: ICONS.next,
  oldest: ICONS.last,
};

function DeleteQuestion({ games, onClose }: { games: readonly Score[]; onClose(): void }): VNode {
  const texts = historyTexts.value;
  const imported = games.filter(({ imported }) => imported);
  function remove(chosen: readonly Score[]): void {
    deleteScores(chosen);
    onClose();
  }
  const choice = (label: (count: string) => string, chosen: readonly Score[]): VNode => (
    <button
      type="button"
      class="button danger"
      onClick={() => remove(chosen)}
    >
      {label(formatNumber(chosen.length))}
    </button>
  );
  return (
    <Dialog title={texts.deleteTitle} onClose={onClose}>
      <p>{texts.deleteWarning}</p>
      <div class="actions">
        {imported.length > 0 && imported.length < games.length &&
          choice(texts.deleteImported, imported)}
        {choice(texts.deleteAll, games)}
        <button type="button" class="button primary" autoFocus onClick={onClose}>
          {texts.keep}
        </button>
      </div>
    </Dialog>
  );
}

/** Every game with its date and time, a page at a time. */
export function HistoryPanel(
  { games, whole, view, ranking }: { games: Score[]; whole: boolean; view: View; ranking?: string },
): VNode {
  const texts = historyTexts.value;
  const [wantedPage, setPage] = useRemembered(`page of ${ranking}`, 0);
  const [deleting, setDeleting] = useState(false);
  const lastPage = Math.max(0, Math.ceil(games.length / ROWS_A_PAGE) - 1);
  const page = Math.min(wantedPage, lastPage);
  const start = page * ROWS_A_PAGE;
  const rows = games.slice(start, start + ROWS_A_PAGE);

  // Never `disabled`, which would drop the focus on reaching an end.
  const turn = (name: keyof typeof ARROWS, target: number): VNode => (
    <IconButton
      path={ARROWS[name]}
      label={texts.pages[name]}
      aria-disabled={target === page}
      onClick={() => setPage(target)}
    />
  );

  return (
    <section class="panel history">
      <header class="spread">
        <h2>{texts.history}</h2>
        {whole && (
          <button type="button" class="button plain" onClick={() => setDeleting(true)}>
            {texts.delete}
          </button>
        )}
      </header>
      <ScoreTable rows={rows} view={view} kind="history" withOptions />
      {lastPage > 0 && whole && (
        <div class="pager spread">
          {turn("newest", 0)}
          {turn("newer", Math.max(0, page - 1))}
          <small role="status">
            {texts.range(
              formatNumber(start + 1),
              formatNumber(start + rows.length),
              formatNumber(games.length),
            )}
          </small>
          {turn("older", Math.min(lastPage, page + 1))}
          {turn("oldest", lastPage)}
        </div>
      )}
      {deleting && <DeleteQuestion games={games} onClose={() => setDeleting(false)} />}
    </section>
  );
}
