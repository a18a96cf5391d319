import { useSignal, useSignalEffect } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Surface } from "../../../draw/surface.ts";
import { attachAttention } from "../../../play/input/attention.ts";
import { attachKeyboard } from "../../../play/input/keyboard.ts";
import { attachSwipes } from "../../../play/input/swipes.ts";
import type { Match } from "../../../play/match.ts";
import { leftHanded, speed } from "../../../play/settings/playing.ts";
import { useLifetime, useTitle } from "../../hooks.ts";
import { lazy } from "../../lazy.tsx";
import { HOME_LINK } from "../../links.ts";
import { Board } from "../../parts/board.tsx";
import { Icon, ICONS } from "../../parts/icon.tsx";
import { Readouts } from "../../parts/readouts.tsx";
import { guardLeaving } from "../../router.ts";
import { playTexts } from "../../texts/en/play.ts";
import type { View } from "../../games/view.ts";
import { extrasDue, type PlayContext, playOnScreen, type Sheet } from "./context.ts";
import { exposeState } from "./expose_state.ts";
import { Prompt } from "./prompt.tsx";
import { useScoreKeeping } from "./score_keeping.ts";
import { Toolbar } from "./toolbar.tsx";

const Extras = lazy(async () => (await import("./extras.tsx")).Extras);

/** The first frames have the network and the processor to themselves. */
const EXTRAS_DELAY_MS = 200;

export interface PlayScreenProps {
  match: Match;
  view: View;
  /** Something that a route adds to the match, such as a ghost to race. */
  Companion?: FunctionComponent<PlayContext>;
}

/** All that a game needs in order to start. The rest, in `Extras`, loads once it is ready. */
export function PlayScreen({ match, view, Companion }: PlayScreenProps): VNode {
  const screen = useRef<HTMLElement>(null);
  const sheet = useSignal<Sheet | undefined>(undefined);
  const inLobby = useSignal(true);
  const [surface, setSurface] = useState<Surface>();
  const scores = useScoreKeeping(match, view);
  const context = useMemo(() => surface && { match, view, surface, scores, sheet, inLobby }, [
    surface,
  ]);
  const { name } = view.texts.value;
  useTitle(name);
  const focusGame = (): void => screen.current!.focus();

  useLifetime((signal) => {
    attachKeyboard(match, () => sheet.value = "help", signal);
    attachSwipes(match, screen.current!, signal);
    attachAttention(match, signal);
    guardLeaving(() => {
      match.pause(performance.now());
      return match.atStake;
    }, signal);
    exposeState(match, signal);
    // A page that embeds the game keeps its own focus.
    if (document.hasFocus()) focusGame();
    // Subscribed directly: an effect could wait for a frame, in which the game would move on.
    const stopWatching = sheet.subscribe((open) => open && match.pause(performance.now()));
    signal.addEventListener("abort", stopWatching);
  }, [match]);

  useLifetime((signal) => {
    playOnScreen.value = context;
    signal.addEventListener("abort", () => playOnScreen.value = undefined);
  }, [context]);

  useSignalEffect(() => void (match.speed = speed.value));

  useSignalEffect(() => {
    if (match.phase.value !== "ready" || sheet.value) extrasDue.value = true;
    else if (match.round.value > 0) setTimeout(() => extrasDue.value = true, EXTRAS_DELAY_MS);
  });

  useSignalEffect(() => {
    if (match.phase.value !== "ready") inLobby.value = false;
    if (match.phase.value === "playing") focusGame();
  });

  return (
    <main
      class="play"
      ref={screen}
      tabIndex={-1}
      data-phase={match.phase}
      data-lobby={inLobby}
      data-left-handed={leftHanded}
    >
      <header>
        <a
          class="icon-button"
          href={HOME_LINK}
          aria-label={playTexts.value.home}
          title={playTexts.value.home}
        >
          <Icon path={ICONS.back} />
        </a>
        <h1>{name}</h1>
      </header>
      <Readouts live={match} view={view} />
      <Board live={match} view={view} bare={!extrasDue.value} onSurface={setSurface} />
      <Prompt match={match} />
      {context && extrasDue.value && <Extras {...context} />}
      {context && Companion && <Companion {...context} />}
      <Toolbar match={match} sheet={sheet} inLobby={inLobby} focusGame={focusGame} />
    </main>
  );
}
