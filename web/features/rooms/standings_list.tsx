import type { VNode } from "preact";
import { formatNumber } from "../../ui/format.ts";
import { SeatBadge } from "../seats/mod.ts";
import type { Standing } from "./standings.ts";
import { roomTexts } from "./texts.ts";

interface StandingsListProps {
  label: string;
  rows: readonly Standing[];
  figureOf(row: Standing): string;
  you?: number;
}

export function StandingsList({ label, rows, figureOf, you }: StandingsListProps): VNode {
  return (
    <ol class="room-standings" aria-label={label}>
      {rows.map((row) => (
        <li key={row.id} aria-current={row.id === you} data-away={!row.connected}>
          <span>{formatNumber(row.rank)}</span>
          {row.seat !== undefined && <SeatBadge seat={row.seat} />}
          <bdi translate={false}>{row.name}</bdi>
          {!row.connected && <span class="unseen">{roomTexts.value.away}</span>}
          <strong>{figureOf(row)}</strong>
        </li>
      ))}
    </ol>
  );
}
