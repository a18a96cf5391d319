import type { VNode } from "preact";
import { Character } from "../../../core-as/abi/crowd.ts";
import { ArenaFigure } from "../../../core-as/games/arena/abi.ts";
import { colourNameOf, PATTERNS, SKULLS } from "../../draw/crowd/shapes.ts";
import { formatNumber } from "../../ui/format.ts";
import type { Live } from "../../ui/game/live.ts";
import { useEverySteps } from "../../ui/game/readouts.tsx";
import type { SummaryProps } from "../../ui/game/view.ts";
import { ZoomButtonAfterEnd } from "../../ui/game/zoom_button.tsx";
import { useReading } from "../../ui/hooks.ts";
import { media } from "../../ui/media.ts";
import { type Leader, leadersOf } from "./leaders.ts";
import { titledNames } from "./names.ts";
import { arenaTexts } from "./texts.ts";

/** Rank and the list change in nearly every step: too fast to read, and dear on a slow phone. */
export const STEPS_PER_UPDATE = 14;

/** A phone has room for the longest three only. */
const isRoomy = media("(min-width: 600px) and (min-height: 480px)");

interface RowProps extends Pick<Leader, "skin" | "length"> {
  rank: number;
  name: string;
}

function Row({ rank, skin, name, length }: RowProps): VNode {
  return (
    <li value={rank} aria-current={skin === 0}>
      <svg viewBox="-1.5 -.6 2.2 1.2" aria-hidden="true">
        {skin === 0 ? <circle r=".45" /> : (
          <>
            <path
              d={`M-1.5 -.4H0V.4H-1.5Z${SKULLS[skin % Character.Count]}`}
              fill={`var(--${colourNameOf(skin)})`}
            />
            <path d={PATTERNS[skin % PATTERNS.length]} />
          </>
        )}
      </svg>
      <span>{name}</span>
      <b>{formatNumber(length)}</b>
    </li>
  );
}

/** The longest snakes, and under them the player if it is not one of them. */
function Longest({ live }: { live: Live }): VNode {
  const { scene } = live;
  const { players, longest } = arenaTexts.value;
  const player = players[live.playedBy];
  const { leaders, rank, length } = useReading(useEverySteps(live, STEPS_PER_UPDATE), () => ({
    leaders: leadersOf(scene, isRoomy.value ? Infinity : 3),
    rank: scene.figure(ArenaFigure.Rank),
    length: scene.length,
  })).value;
  const names = titledNames(leaders);
  return (
    <ol class="arena-leaders" aria-label={longest}>
      {leaders.map(({ skin, length }, place) => (
        <Row
          key={place}
          rank={place + 1}
          skin={skin}
          name={names[place] || player}
          length={length}
        />
      ))}
      {rank > leaders.length && <Row rank={rank} skin={0} name={player} length={length} />}
    </ol>
  );
}

/** The longest snakes during a round. After it, their corner goes to the zoom button. */
export function Standings({ live }: { live: Live }): VNode {
  return live.phase.value === "over" ? <ZoomButtonAfterEnd live={live} /> : <Longest live={live} />;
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
