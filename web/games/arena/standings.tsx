import type { VNode } from "preact";
import { ArenaFigure, Character } from "../../../core-as/games/arena/abi.ts";
import { formatNumber } from "../../ui/format.ts";
import type { Live } from "../../ui/game/live.ts";
import { useEverySteps } from "../../ui/game/readouts.tsx";
import type { SummaryProps } from "../../ui/game/view.ts";
import { ZoomButtonAfterEnd } from "../../ui/game/zoom_button.tsx";
import { useReading } from "../../ui/hooks.ts";
import { type Leader, leaderAt } from "./leaders.ts";
import { colourNameOf, SKULLS } from "./shapes.ts";
import { arenaTexts } from "./texts.ts";

/** Rank and the top ten change in nearly every step: too fast to read, and dear on a slow phone. */
export const STEPS_PER_UPDATE = 14;

function Row({ number, skin, length, player }: Leader & { player: string }): VNode {
  const texts = arenaTexts.value;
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
  const { scene } = live;
  const player = arenaTexts.value.players[live.playedBy];
  const leaders = useReading(
    useEverySteps(live, STEPS_PER_UPDATE),
    () =>
      Array.from(
        { length: scene.figure(ArenaFigure.LeaderCount) },
        (_, place) => leaderAt(scene, place),
      ),
  );
  return (
    <ol class="arena-leaders" aria-label={arenaTexts.value.longest}>
      {leaders.value.map((leader, place) => <Row key={place} {...leader} player={player} />)}
    </ol>
  );
}

/** The ten longest snakes during a round. After it, their corner goes to the zoom button. */
export function Standings({ live }: { live: Live }): VNode {
  return live.phase.value === "over" ? <ZoomButtonAfterEnd live={live} /> : <TopTen live={live} />;
}

export function RoundSummary({ live: { scene } }: SummaryProps): VNode {
  const texts = arenaTexts.value;
  const figure = (slot: ArenaFigure): string => formatNumber(scene.figure(slot));
  const snakes = formatNumber(1 + Number(scene.options.rivals));
  const parts = [
    texts.ranked(figure(ArenaFigure.Rank), snakes),
    texts.felled(figure(ArenaFigure.Felled)),
  ];
  if (scene.figure(ArenaFigure.Bonus) > 0) parts.push(texts.bonus(figure(ArenaFigure.Bonus)));
  return <p>{parts.join(" · ")}</p>;
}
