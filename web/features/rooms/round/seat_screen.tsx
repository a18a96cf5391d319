import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Surface } from "../../../draw/surface.ts";
import { loadView } from "../../../games/views.ts";
import { Prediction } from "../../../rooms/prediction.ts";
import { formatNumber } from "../../../ui/format.ts";
import { Board } from "../../../ui/game/board.tsx";
import { SoundAndEffects } from "../../../ui/game/sound_and_effects.tsx";
import type { View } from "../../../ui/game/view.ts";
import { useLifetime, useReading } from "../../../ui/hooks.ts";
import { uiTexts } from "../../../ui/texts.ts";
import {
  attachKeyboard,
  attachSwipes,
  Notes,
  playOnScreen,
  stayAwake,
  TouchPad,
} from "../../play/mod.ts";
import { leftHanded, touchScheme } from "../../settings/mod.ts";
import { roomTexts } from "../texts.ts";
import { CertainParty } from "./certain_party.ts";
import type { PresentRound } from "./present_round.ts";
import {
  CatchingUp,
  LiveStandings,
  RoundHeader,
  type RoundProps,
  RoundTools,
  TimeLeft,
} from "./round_parts.tsx";
import { SeatedMatch } from "./seated_match.ts";
import { useOpened } from "../../../ui/use_opened.ts";

/** A player has no best to beat, but feels what happens. */
const PLAYER = { best: () => undefined };

interface Seated {
  readonly view: View;
  /** What is drawn and steered. */
  readonly match: SeatedMatch;
  /** What is heard and counted. */
  readonly certain: CertainParty;
  close(): void;
}

async function takeSeat(present: PresentRound, seat: number): Promise<Seated> {
  const view = await loadView("party");
  const match = new SeatedMatch(await Prediction.open(await present.following(), seat), present);
  const certain = new CertainParty(present, match.audience);
  return { view, match, certain, close: () => (certain.close(), match.close()) };
}

function Figures({ visit, present, certain }: RoundProps & Pick<Seated, "certain">): VNode {
  const texts = roomTexts.value;
  const score = useReading(
    certain.changes,
    () => certain.scene.score - (visit.you.value?.seatScoreBefore ?? 0),
  );
  const scoreText = useComputed(() => formatNumber(Math.max(0, score.value)));
  const rank = useComputed(() => {
    const all = present.standings.value;
    return `${all.find(({ id }) => id === visit.you.value?.id)?.rank ?? 1}/${all.length}`;
  });
  return (
    <dl class="readouts">
      <div>
        <dt>{uiTexts.value.score}</dt>
        <dd translate={false}>{scoreText}</dd>
      </div>
      <div>
        <dt>{texts.rank}</dt>
        <dd translate={false}>{rank}</dd>
      </div>
      <div>
        <dt>{texts.time}</dt>
        <dd translate={false}>
          <TimeLeft present={present} />
        </dd>
      </div>
    </dl>
  );
}

/** One seat of a round of Party. */
export function SeatScreen({ seat, ...props }: RoundProps & { seat: number }): VNode {
  const { visit, present } = props;
  const screen = useRef<HTMLElement>(null);
  const [surface, setSurface] = useState<Surface>();
  const sheet = useSignal(undefined);
  const seated = useOpened(() => takeSeat(present, seat), present.onError);

  useLifetime((signal) => {
    if (!seated) return;
    const { match } = seated;
    attachKeyboard(match, () => {}, signal);
    attachSwipes(match, screen.current!, signal);
    addEventListener("blur", ({ timeStamp }) => match.pause(timeStamp), { signal });
    stayAwake(signal);
    if (document.hasFocus()) screen.current!.focus();
    playOnScreen.value = { match, sheet };
    signal.addEventListener("abort", () => playOnScreen.value = undefined);
  }, [seated]);

  return (
    <main class="play" ref={screen} tabIndex={-1} data-left-handed={leftHanded}>
      <RoundHeader visit={visit}>{roomTexts.value.round(present.round.number)}</RoundHeader>
      {!seated ? <CatchingUp present={present} /> : (
        <>
          <Figures {...props} certain={seated.certain} />
          <Board live={seated.match} view={seated.view} onSurface={setSurface} />
          <Notes match={seated.match} />
          {touchScheme.value !== "swipe" && (
            <TouchPad match={seated.match} layout={touchScheme.value} />
          )}
          {surface && (
            <SoundAndEffects
              live={seated.certain}
              view={seated.view}
              surface={surface}
              player={PLAYER}
            />
          )}
        </>
      )}
      <aside class="room-side">
        <LiveStandings {...props} />
      </aside>
      <RoundTools {...props} />
    </main>
  );
}
