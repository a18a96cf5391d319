// What every screen of a round has, whoever plays or watches.

import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { formatDuration } from "../../../ui/format.ts";
import { useLifetime, useShown, useTitle } from "../../../ui/hooks.ts";
import { HOME_LINK } from "../../../ui/links.ts";
import { Dialog } from "../../../ui/parts/dialog.tsx";
import { IconButton, IconLink, ICONS } from "../../../ui/parts/icon.tsx";
import { play } from "../../../ui/sound/game_sound.ts";
import { muted } from "../../../ui/sound/speaker.ts";
import { COUNTDOWN_BEAT, COUNTDOWN_END } from "../../../ui/sound/tunes.ts";
import { uiTexts } from "../../../ui/texts.ts";
import { PlayerTable } from "../lobby/player_table.tsx";
import { QualityNote } from "../quality_note.tsx";
import { useScoreWords } from "../score_words.ts";
import { leadersWith } from "../../seats/mod.ts";
import { StandingsList } from "../standings_list.tsx";
import { roomTexts } from "../texts.ts";
import type { Visit } from "../visit.ts";
import type { PresentRound } from "./present_round.ts";

const CLOCK_MS = 100;
const MOST_ROWS = 10;

const OWN_ICONS = {
  sound: "M4 10v4h4l4 4V6l-4 4zM16 9a4 4 0 0 1 0 6",
  muted: "M4 10v4h4l4 4V6l-4 4zM16 10l4 4M20 10l-4 4",
  people:
    "M9 5a3 3 0 1 0 .1 0M3.5 19a5.5 5.5 0 0 1 11 0M16 5.5a3 3 0 0 1 0 5M18 14.5a5 5 0 0 1 2.5 4.5",
};

export interface RoundProps {
  visit: Visit;
  present: PresentRound;
}

/** The whole seconds until a time on the server's clock, once that is known. */
function useSecondsUntil(present: PresentRound, atMs: number): ReadonlySignal<number | undefined> {
  const seconds = useSignal<number | undefined>(undefined);
  useLifetime((signal) => {
    function read(): void {
      const serverMs = present.serverMsAt(performance.now());
      if (serverMs !== undefined) seconds.value = Math.max(0, Math.ceil((atMs - serverMs) / 1000));
    }
    read();
    const timer = setInterval(read, CLOCK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }, []);
  return seconds;
}

export function TimeLeft({ present }: Pick<RoundProps, "present">): VNode {
  const left = useSecondsUntil(present, present.endAtMs);
  const wholeMs = present.endAtMs - present.round.startAtMs;
  const text = useComputed(() =>
    formatDuration(Math.min(wholeMs, 1000 * (left.value ?? Infinity)))
  );
  return <>{text}</>;
}

function Countdown({ present }: Pick<RoundProps, "present">): VNode | null {
  const beats = useSecondsUntil(present, present.round.startAtMs);
  useLifetime((signal) => {
    let hasCounted = false;
    const stop = beats.subscribe((left) => {
      if (left || hasCounted) play(left ? COUNTDOWN_BEAT : COUNTDOWN_END);
      hasCounted = !!left;
    });
    signal.addEventListener("abort", stop);
  }, []);
  return beats.value ? <p class="countdown" role="timer">{beats}</p> : null;
}

export function LiveStandings({ visit, present }: RoundProps): VNode {
  const you = visit.you.value?.id;
  return (
    <StandingsList
      label={roomTexts.value.standings}
      rows={leadersWith(present.standings.value, MOST_ROWS, ({ id }) => id === you)}
      figureOf={useScoreWords(visit)}
      you={you}
    />
  );
}

function HostSheet({ visit, onClose }: { visit: Visit; onClose(): void }): VNode {
  const texts = roomTexts.value;
  const { locked } = visit.room.value!;
  return (
    <Dialog title={texts.room(visit.address.code)} onClose={onClose}>
      <div class="actions">
        <button
          type="button"
          class="button room-lock"
          aria-pressed={locked}
          onClick={() => visit.send({ type: "lock", locked: !locked })}
        >
          {texts.lock}
        </button>
        <button
          type="button"
          class="button primary"
          onClick={() => (visit.send({ type: "stop" }), onClose())}
        >
          {texts.stopRound}
        </button>
      </div>
      <PlayerTable visit={visit} />
    </Dialog>
  );
}

/** The countdown, the connection's state and the toolbar, to which the children are added. */
export function RoundTools(
  { visit, present, children }: RoundProps & { children?: ComponentChildren },
): VNode {
  const texts = roomTexts.value;
  const [hosting, setHosting] = useState(false);
  useShown("room");
  return (
    <>
      <Countdown present={present} />
      <QualityNote visit={visit} />
      <div class="toolbar" role="group" aria-label={texts.controls}>
        <IconButton
          path={muted.value ? OWN_ICONS.muted : OWN_ICONS.sound}
          label={uiTexts.value.actions.mute}
          aria-pressed={!muted.value}
          onClick={() => muted.value = !muted.value}
        />
        {children}
        {visit.isHost.value && (
          <IconButton
            path={OWN_ICONS.people}
            label={texts.runRoom}
            onClick={() => setHosting(true)}
          />
        )}
      </div>
      {hosting && <HostSheet visit={visit} onClose={() => setHosting(false)} />}
    </>
  );
}

export function RoundHeader(
  { visit, children }: { visit: Visit; children: ComponentChildren },
): VNode {
  useTitle(roomTexts.value.room(visit.address.code));
  return (
    <header>
      <IconLink path={ICONS.back} label={uiTexts.value.home} href={HOME_LINK} />
      <h1>{children}</h1>
    </header>
  );
}

/** In the board's place, until a round can be shown. */
export function CatchingUp({ present }: Pick<RoundProps, "present">): VNode {
  return (
    <label class="room-catching-up">
      {roomTexts.value.catchingUp}
      <progress value={present.progress.value ?? 0} />
    </label>
  );
}
