import type { VNode } from "preact";
import { ArenaSlot, Character } from "../../../../core-as/abi/arena.ts";
import { colourNameOf, SKULLS } from "../../../draw/games/arena/figures.ts";
import { type Leader, leaderAt } from "../../../draw/games/arena/leaders.ts";
import type { Core } from "../../../engine/core.ts";
import type { Live } from "../../../play/live.ts";
import { useReading } from "../../hooks.ts";
import { useBeat } from "../../parts/beat.ts";
import { standingsTexts } from "../../texts/en/arena_standings.ts";
import { formatNumber } from "../../texts/format.ts";
import { ZoomButtonAfterEnd } from "../zoom_button.tsx";
import { STEPS_PER_UPDATE } from "./beat.ts";

function Row({ number, skin, length, player }: Leader & { player: string }): VNode {
  const texts = standingsTexts.value;
  const character = number % Character.Count;
  return (
    <li aria-current={number === 0}>
      <svg viewBox="-.7 -.7 1.4 1.4" aria-hidden="true">
        {number === 0
          ? <circle r=".45" />
          : <path d={SKULLS[character]} style={{ fill: `var(--${colourNameOf(skin)})` }} />}
      </svg>
      <span>{number === 0 ? player : `${texts.characters[character]} ${number}`}</span>
      <b>{formatNumber(length)}</b>
    </li>
  );
}

function TopTen({ live }: { live: Live }): VNode {
  const { core } = live;
  const player = standingsTexts.value.players[live.playedBy];
  const leaders = useReading(
    useBeat(live, STEPS_PER_UPDATE),
    () =>
      Array.from({ length: core.own(ArenaSlot.LeaderCount) }, (_, place) => leaderAt(core, place)),
  );
  return (
    <ol class="arena-leaders" aria-label={standingsTexts.value.longest}>
      {leaders.value.map((leader, place) => <Row key={place} {...leader} player={player} />)}
    </ol>
  );
}

/** The ten longest snakes during a round. After it, their corner goes to the zoom button. */
export function Standings({ live }: { live: Live }): VNode {
  return live.phase.value === "over" ? <ZoomButtonAfterEnd live={live} /> : <TopTen live={live} />;
}

export function RoundSummary({ core }: { core: Core }): VNode {
  const texts = standingsTexts.value;
  const figure = (slot: ArenaSlot): string => formatNumber(core.own(slot));
  const snakes = formatNumber(1 + Number(core.setup.options.rivals));
  const parts = [
    texts.ranked(figure(ArenaSlot.Rank), snakes),
    texts.felled(figure(ArenaSlot.Felled)),
  ];
  if (core.own(ArenaSlot.Bonus) > 0) parts.push(texts.bonus(figure(ArenaSlot.Bonus)));
  return <p>{parts.join(" · ")}</p>;
}
