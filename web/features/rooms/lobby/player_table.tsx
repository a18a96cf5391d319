import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RoomPlayer } from "../../../rooms/protocol.ts";
import { formatNumber } from "../../../ui/format.ts";
import { Dialog } from "../../../ui/parts/dialog.tsx";
import { IconButton, ICONS } from "../../../ui/parts/icon.tsx";
import { useScoreWords } from "../score_words.ts";
import { ranked } from "../standings.ts";
import { roomTexts } from "../texts.ts";
import type { Visit } from "../visit.ts";

/** Everyone in the room, by points. The host can remove any of the others. */
export function PlayerTable({ visit }: { visit: Visit }): VNode {
  const texts = roomTexts.value;
  const [asked, setAsked] = useState<RoomPlayer>();
  const scoreWords = useScoreWords(visit);
  const rows = ranked(visit.players.value, "points");
  const { phase, rounds } = visit.room.value!;
  // During a round the last one's scores are gone, and Party's new ones are not sent.
  const hasResults = rounds > 0 && phase !== "playing";
  const you = visit.you.value?.id;
  if (rows.length === 0) return <p class="quiet">{texts.nobodyYet}</p>;

  function remove(): void {
    visit.send({ type: "remove", player: asked!.id });
    setAsked(undefined);
  }

  return (
    <>
      <table class="room-players">
        <thead class={hasResults ? undefined : "unseen"}>
          <tr>
            {hasResults && <th>{texts.rank}</th>}
            <th class="room-player">{texts.name}</th>
            {hasResults && <th>{texts.lastRound}</th>}
            {hasResults && <th>{texts.points}</th>}
            {visit.isHost.value && <td />}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} aria-current={row.id === you} data-away={!row.connected}>
              {hasResults && <td>{formatNumber(row.rank)}</td>}
              <th scope="row" class="room-player">
                <bdi translate={false}>{row.name}</bdi>
                {row.isHost && <small>{texts.host}</small>}
                {!row.connected && <small>{texts.away}</small>}
              </th>
              {hasResults && <td>{scoreWords(row)}</td>}
              {hasResults && (
                <td>
                  <strong>{formatNumber(row.points)}</strong>
                </td>
              )}
              {visit.isHost.value && (
                <td class="room-remove">
                  {row.id !== you && (
                    <IconButton
                      path={ICONS.close}
                      label={texts.removeName(row.name)}
                      onClick={() => setAsked(row)}
                    />
                  )}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {asked && (
        <Dialog title={texts.removeName(asked.name)} onClose={() => setAsked(undefined)}>
          <p>{texts.removeWarning}</p>
          <div class="actions">
            <button type="button" class="button primary" onClick={remove}>{texts.remove}</button>
          </div>
        </Dialog>
      )}
    </>
  );
}
