import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Surface } from "../../draw/surface.ts";
import { formatNumber } from "../../ui/format.ts";
import { Board } from "../../ui/game/board.tsx";
import { Readouts } from "../../ui/game/readouts.tsx";
import { useLifetime, useLoaded, useTitle } from "../../ui/hooks.ts";
import { HOME_LINK } from "../../ui/links.ts";
import { rememberPlayed } from "../../ui/options/last_setups.ts";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { IconLink, ICONS } from "../../ui/parts/icon.tsx";
import { guardLeaving, leave, leaving, stay } from "../../ui/router.ts";
import { uiTexts } from "../../ui/texts.ts";
import { Veil } from "../leaderboard/mod.ts";
import { scoreTexts, TopTen } from "../scores/mod.ts";
import { leftHanded, Settings, speed, timerShown, touchScheme } from "../settings/mod.ts";
import { leadOn, type PlayContext, playOnScreen, type Sheet } from "./context.ts";
import { Dock, dockSize } from "./dock.tsx";
import { HelpSheet } from "./help_sheet.tsx";
import { Notes } from "./hints.tsx";
import { attachAttention, stayAwake } from "./input/attention.ts";
import { attachKeyboard } from "./input/keyboard.ts";
import { attachSwipes } from "./input/swipes.ts";
import { TouchPad } from "./input/touch_pad.tsx";
import { MatchSound } from "./match_sound.tsx";
import { useScoreKeeping } from "./score_keeping.ts";
import { playTexts } from "./texts.ts";
import { Toolbar } from "./toolbar.tsx";

export function LeaveQuestion({ scores }: Partial<PlayContext>): VNode {
  const texts = playTexts.value;
  const kept = scores?.keptSoFar.value;
  return (
    <Dialog title={texts.leaveTitle} onClose={stay}>
      <p>{kept ? texts.leaveKeeps(formatNumber(kept.score)) : texts.leaveWarning}</p>
      <div class="actions">
        <button type="button" class="button" onClick={leave}>{texts.leave}</button>
        <button type="button" class="button primary" autoFocus onClick={stay}>{texts.stay}</button>
      </div>
    </Dialog>
  );
}

/** What lies over and around the board. */
function Parts(context: PlayContext): VNode {
  const { match, view, sheet, variant } = context;
  const ghost = useLoaded(async () => view.timing && await import("./ghost/chosen_ghost.tsx"), []);
  // It is off unless the player asks for it, and brings the code that plays a best again.
  const hasTimer = timerShown.value && !view.timing;
  const timer =
    useLoaded(async () => hasTimer && await import("./timer/timer.tsx"), [hasTimer]).value;
  const { Panels = Dock, Companion = !variant.Panels && ghost.value?.ChosenGhost } = variant;
  const closeSheet = (): void => sheet.value = undefined;
  return (
    <>
      <Panels {...context} />
      <MatchSound {...context} />
      {hasTimer && timer && <timer.Timer {...context} />}
      {sheet.value === "help" && <HelpSheet {...context} />}
      {sheet.value === "scores" && (
        <Dialog title={scoreTexts.value.topTen} onClose={closeSheet}>
          <TopTen setup={match.settings} view={view} />
        </Dialog>
      )}
      {sheet.value === "settings" && (
        <Dialog title={uiTexts.value.settings} onClose={closeSheet}>
          <Settings />
        </Dialog>
      )}
      {leaving.value && <LeaveQuestion {...context} />}
      {Companion && <Companion {...context} />}
    </>
  );
}

export function PlayScreen(
  { match, view, variant }: Pick<PlayContext, "match" | "view" | "variant">,
): VNode {
  const screen = useRef<HTMLElement>(null);
  const sheet = useSignal<Sheet | undefined>(undefined);
  const inLobby = useSignal(true);
  const [surface, setSurface] = useState<Surface>();
  const scores = useScoreKeeping(match, view);
  const resultAway = useSignal(false);
  const focusGame = (): void => screen.current!.focus();
  const shared = { match, view, variant, scores, sheet, inLobby, resultAway, focusGame };
  const context = useMemo(() => surface && { ...shared, surface }, [surface]);
  const { name } = view.texts.value;
  useTitle(name);

  useLifetime((signal) => {
    attachKeyboard(match, () => sheet.value = "help", signal);
    attachSwipes(match, screen.current!, signal);
    attachAttention(match, signal);
    guardLeaving(() => {
      match.pause(performance.now());
      return match.atStake;
    }, signal);
    // A page that embeds the game keeps its own focus.
    if (document.hasFocus()) focusGame();
    // Subscribed directly: an effect could wait for a frame, in which the game would move on.
    const stopWatching = sheet.subscribe((open) => open && match.pause(performance.now()));
    signal.addEventListener("abort", stopWatching);
  }, [match]);

  useLifetime((signal) => {
    playOnScreen.value = context && { ...context, leadOn: () => leadOn(context) };
    signal.addEventListener("abort", () => playOnScreen.value = undefined);
  }, [context]);

  const playing = match.phase.value === "playing";
  useLifetime((signal) => playing && stayAwake(signal), [playing]);
  useLifetime(() => playing && !match.settings.watched && rememberPlayed(match.settings), [
    playing,
  ]);

  useSignalEffect(() => void (match.speed = variant.Panels ? 1 : speed.value));

  useSignalEffect(() => {
    if (match.phase.value !== "ready") inLobby.value = false;
    if (match.phase.value !== "over") resultAway.value = false;
    if (match.phase.value === "playing") focusGame();
  });

  return (
    <main
      class="play"
      ref={screen}
      tabIndex={-1}
      data-phase={match.phase}
      data-dock={variant.Panels ? "prompt" : dockSize(shared)}
      data-left-handed={leftHanded}
    >
      <header>
        {variant.Back
          ? <variant.Back {...shared} />
          : <IconLink path={ICONS.back} label={uiTexts.value.home} href={HOME_LINK} />}
        <h1>{name}</h1>
      </header>
      <Readouts live={match} view={view} />
      <Board live={match} view={view} onSurface={setSurface}>
        <Veil match={match} />
      </Board>
      {/* These take room from the board, which is drawn twice unless they are there from the first. */}
      {!match.settings.watched && (
        <Notes key={match.round.value} match={match} slowed={!variant.Panels} />
      )}
      {touchScheme.value !== "swipe" && match.controls.steers && (
        <TouchPad match={match} layout={touchScheme.value} />
      )}
      {context && <Parts {...context} />}
      {!variant.Panels && <Toolbar {...shared} />}
    </main>
  );
}
