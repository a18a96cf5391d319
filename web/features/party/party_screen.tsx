import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { EventKind } from "../../../core-as/abi/event.ts";
import type { Surface } from "../../draw/surface.ts";
import { Board } from "../../ui/game/board.tsx";
import { SoundAndEffects } from "../../ui/game/sound_and_effects.tsx";
import type { View } from "../../ui/game/view.ts";
import { useLifetime, useTitle } from "../../ui/hooks.ts";
import { HOME_LINK } from "../../ui/links.ts";
import { rememberPlayed } from "../../ui/options/last_setups.ts";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { IconButton, IconLink, ICONS } from "../../ui/parts/icon.tsx";
import { guardLeaving, leaving } from "../../ui/router.ts";
import { play } from "../../ui/sound/game_sound.ts";
import { COUNTDOWN_BEAT, TUNES } from "../../ui/sound/tunes.ts";
import { uiTexts } from "../../ui/texts.ts";
import { attachAttention, LeaveQuestion, playTexts, stayAwake } from "../play/mod.ts";
import { Settings } from "../settings/mod.ts";
import { Dock, dockSize } from "./dock.tsx";
import { Help } from "./help.tsx";
import { attachHalves } from "./input/halves.ts";
import { attachKeys } from "./input/keys.ts";
import { attachPads } from "./input/pads.ts";
import { Players } from "./input/players.ts";
import { choose } from "./options.ts";
import type { PartyMatch } from "./party_match.ts";
import { Halves, Scoreboard, TimeLeft } from "./scoreboard.tsx";
import { withRound } from "./tally.ts";
import { tally } from "./tally_table.tsx";

type Sheet = "help" | "settings";

/** Party keeps no best to beat. */
const PLAYER = { best: () => undefined };

/** Sounds the countdown and the end, and keeps the tally, until `signal` aborts. */
function followRounds(match: PartyMatch, signal: AbortSignal): void {
  const stops = [
    match.countdown.subscribe((beats) => beats > 0 && play(COUNTDOWN_BEAT)),
    match.phase.subscribe((phase) => {
      if (phase === "playing") rememberPlayed(match.settings);
      if (phase !== "over") return;
      tally.value = withRound(tally.value, [...match.game.scores]);
      play(TUNES[EventKind.Won]);
    }),
  ];
  signal.addEventListener("abort", () => stops.forEach((stop) => stop()));
}

function Toolbar({ match, open }: { match: PartyMatch; open(sheet: Sheet): void }): VNode {
  const texts = playTexts.value, ui = uiTexts.value;
  const paused = match.inProgress && !match.running;
  return (
    <div
      class="toolbar"
      role="group"
      aria-label={texts.controls}
      // A click leaves the focus with the game, so that Enter goes on starting and pausing it.
      onMouseDown={(event) => event.preventDefault()}
    >
      <IconButton path={ICONS.settings} label={ui.settings} onClick={() => open("settings")} />
      <IconButton path={ICONS.help} label={ui.actions.help} onClick={() => open("help")} />
      <IconButton
        path={ICONS.stop}
        label={texts.stop}
        // Only in a pause, so that one stray thumb cannot end everybody's round.
        disabled={!paused}
        onClick={() => match.newRound()}
      />
      <IconButton
        path={paused ? ICONS.play : ICONS.pause}
        label={ui.pause}
        aria-pressed={paused}
        disabled={!match.inProgress}
        onClick={({ timeStamp }) => match.togglePause(timeStamp)}
      />
    </div>
  );
}

export function PartyScreen({ match, view }: { match: PartyMatch; view: View }): VNode {
  const screen = useRef<HTMLElement>(null);
  const sheet = useSignal<Sheet | undefined>(undefined);
  const [surface, setSurface] = useState<Surface>();
  const players = useMemo(
    () => new Players(match, () => choose(match.settings, "players", match.game.seats + 1)),
    [match],
  );
  const { name } = view.texts.value;
  const { running } = match;
  useTitle(name);

  function open(name: Sheet): void {
    match.pause(performance.now());
    sheet.value = name;
  }
  const closeSheet = (): void => sheet.value = undefined;

  useLifetime((signal) => {
    attachKeys(players, () => open("help"), signal);
    attachPads(players, () => open("help"), signal);
    attachHalves(players, screen.current!, signal);
    attachAttention(match, signal);
    followRounds(match, signal);
    guardLeaving(() => {
      match.pause(performance.now());
      return match.atStake;
    }, signal);
    // A page that embeds the game keeps its own focus.
    if (document.hasFocus() && !screen.current!.contains(document.activeElement)) {
      screen.current!.focus();
    }
  }, [match]);

  useLifetime((signal) => {
    if (!running) return;
    screen.current!.focus();
    stayAwake(signal);
  }, [running]);

  return (
    <main
      class="play party"
      ref={screen}
      tabIndex={-1}
      data-phase={match.phase}
      data-dock={dockSize(match)}
    >
      <header>
        <IconLink path={ICONS.back} label={uiTexts.value.home} href={HOME_LINK} />
        <h1>{name}</h1>
      </header>
      <TimeLeft match={match} />
      <Scoreboard match={match} />
      {match.inProgress && <Halves players={players} />}
      <Board live={match} view={view} onSurface={setSurface} />
      {surface && <SoundAndEffects live={match} view={view} surface={surface} player={PLAYER} />}
      <Dock players={players} />
      {match.countdown.value > 0 && <p class="countdown" role="timer">{match.countdown}</p>}
      <Toolbar match={match} open={open} />
      {sheet.value === "help" && <Help view={view} onClose={closeSheet} />}
      {sheet.value === "settings" && (
        <Dialog title={uiTexts.value.settings} onClose={closeSheet}>
          <Settings />
        </Dialog>
      )}
      {leaving.value && <LeaveQuestion />}
    </main>
  );
}
