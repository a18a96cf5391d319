import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Surface } from "../../../draw/surface.ts";
import { openUnstarted } from "../../../engine/open.ts";
import { checkSetup } from "../../../engine/setup.ts";
import { inSlices } from "../../../engine/slices.ts";
import { loadView } from "../../../games/views.ts";
import { Board } from "../../../ui/game/board.tsx";
import { SoundAndEffects } from "../../../ui/game/sound_and_effects.tsx";
import type { View } from "../../../ui/game/view.ts";
import { useLifetime, useShown } from "../../../ui/hooks.ts";
import { IconButton, ICONS } from "../../../ui/parts/icon.tsx";
import { stayAwake } from "../../play/mod.ts";
import { Invitation } from "../invitation.tsx";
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
import { ShownLeader } from "./shown_leader.ts";
import { useOpened } from "../../../ui/use_opened.ts";

/** A player sees all of a board up to this size, and so does a watcher. */
const ALWAYS_WHOLE_SIDE = 48;
/** Up to this size, a whole board can be made out on a wall. */
const WHOLE_AT_FIRST_SIDE = 128;

interface Watched {
  readonly view: View;
  readonly live: CertainParty | ShownLeader;
  close(): void;
}

async function watchParty(present: PresentRound, showsWhole: Signal<boolean>): Promise<Watched> {
  const view = await loadView("party");
  await present.following();
  let followed: number | undefined;
  const live = new CertainParty(present, {
    seats: [],
    nameOf: (seat) => present.nameOf(seat),
    get showsWhole(): boolean {
      return showsWhole.peek();
    },
    /** The camera stays with a leader who is only equalled. */
    get followed(): number | undefined {
      const leaders = present.standings.peek().filter(({ connected }) => connected);
      const stays = leaders.some(({ seat, score }) =>
        seat === followed && score === leaders[0].score
      );
      return followed = stays ? followed : leaders[0]?.seat;
    },
  });
  return { view, live, close: live.close };
}

async function watchRace(
  { round: { game: { mode, options }, seed }, leader }: PresentRound,
): Promise<Watched> {
  const [view, game] = await Promise.all([
    loadView(mode),
    openUnstarted(checkSetup(mode, options)),
  ]);
  await inSlices(game.restarting(seed));
  return { view, live: new ShownLeader(game, leader!), close: () => game.close() };
}

/** A round for whoever has no part in it: the whole board or the leader, and the standings. */
export function WatchScreen(props: RoundProps): VNode {
  const { visit, present } = props;
  const texts = roomTexts.value;
  const side = present.party ? Number(present.round.game.options.size) : 0;
  const showsWhole = useSignal(side <= WHOLE_AT_FIRST_SIDE);
  const [surface, setSurface] = useState<Surface>();
  const watched = useOpened(
    () => present.party ? watchParty(present, showsWhole) : watchRace(present),
    present.onError,
  );
  useShown("wall", visit.isProjector);
  useLifetime(stayAwake, []);
  const shownId = watched?.live instanceof ShownLeader ? watched.live.player.value : undefined;
  const shown = visit.players.value.find(({ id }) => id === shownId);

  return (
    <main class="play room-watch">
      <RoundHeader visit={visit}>
        {shown
          ? <bdi translate={false}>{shown.name}</bdi>
          : visit.you.value
          ? texts.noSeat
          : texts.round(present.round.number)}
      </RoundHeader>
      <dl class="readouts">
        <div>
          <dt>{texts.time}</dt>
          <dd translate={false}>
            <TimeLeft present={present} />
          </dd>
        </div>
      </dl>
      {watched
        ? (
          <Board
            key={showsWhole.value}
            live={watched.live}
            view={watched.view}
            onSurface={setSurface}
          />
        )
        : <CatchingUp present={present} />}
      {watched && surface && <SoundAndEffects {...watched} surface={surface} />}
      <aside class="room-side">
        <LiveStandings {...props} />
        {visit.isProjector && !visit.room.value!.locked && <Invitation visit={visit} />}
      </aside>
      <RoundTools {...props}>
        {side > ALWAYS_WHOLE_SIDE && (
          <IconButton
            path={ICONS.eye}
            label={texts.followLeader}
            aria-pressed={!showsWhole.value}
            onClick={() => showsWhole.value = !showsWhole.value}
          />
        )}
        {!visit.isProjector && !visit.you.value && (
          <button
            type="button"
            class="button primary"
            onClick={() => visit.watches.value = false}
          >
            {texts.join}
          </button>
        )}
      </RoundTools>
    </main>
  );
}
