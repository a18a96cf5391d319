import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Surface } from "../../draw/surface.ts";
import { checkValue } from "../../engine/binding/checks.ts";
import { catalog, type Mode } from "../../engine/catalog.ts";
import type { MatchSettings } from "../../ui/game/live.ts";
import type { Match } from "../../ui/game/match.ts";
import type { View } from "../../ui/game/view.ts";
import { useLifetime, useShown } from "../../ui/hooks.ts";
import { pilotLink, playLink, settingsOf } from "../../ui/links.ts";
import type { Route } from "../../ui/router.ts";
import { LiveScoreStrip } from "../seats/mod.ts";
import { gameToResume, MatchScreen, type PlayContext, resumeLink } from "../play/mod.ts";
import { PilotBar, pilotKeyRows } from "./pilot_bar.tsx";
import { PACES, PilotedMatch } from "./piloted_match.ts";
import { pathLayer } from "./planned_path.ts";

const SPEED_WORDS = PACES.map((pace) => pace === Infinity ? "max" : String(pace));

/** What a link calls the autopilot's speed. A game may have an option that is called `speed`. */
function paceName(mode: string): string {
  return catalog[mode as Mode]?.options?.speed ? "pace" : "speed";
}

/** A watch link is a play link that may also name a `speed`. Throws a `CoilError` as `settingsOf` does. */
function readWatchLink(route: Route): { settings: MatchSettings; pace: number } {
  const query = new URLSearchParams(route.query);
  const name = paceName(route.subject);
  const speed = checkValue<string>("", name, query.getAll(name).join() || "1", SPEED_WORDS);
  query.delete(name);
  return {
    settings: { ...settingsOf({ ...route, query }), watched: true },
    pace: PACES[SPEED_WORDS.indexOf(speed)],
  };
}

/** Where the autopilot plays with other settings, at the speed that it has in this match. */
function linkLike(match: Match, settings: MatchSettings): string {
  const link = pilotLink(settings);
  const speed = SPEED_WORDS[PACES.indexOf((match as PilotedMatch).pace.value)];
  if (speed === "1") return link;
  return `${link}${link.includes("?") ? "&" : "?"}${paceName(settings.mode)}=${speed}`;
}

/** At speed, a plan would be played out before it was seen, and would only flicker. */
function showsPlan({ pilotHasControls, phase, fastForwarding }: PilotedMatch): boolean {
  return pilotHasControls.peek() &&
    (phase.peek() === "paused" || (phase.peek() === "playing" && !fastForwarding));
}

/** Draws what the pilot means to do over a match's board, until `signal` aborts. */
async function attachLayers(
  match: PilotedMatch,
  view: View,
  surface: Surface,
  signal: AbortSignal,
): Promise<void> {
  const ground = view.fastForwardLayer?.(match.scene);
  if (ground) surface.addLayer(ground, signal);
  const plan = await view.planLayer?.(match.game, signal) ?? pathLayer(match.scene);
  if (signal.aborted) return;
  surface.addLayer((frame, projection) => showsPlan(match) && plan(frame, projection), signal);
}

/** Whether this tab was reloaded during a round with these settings, which it is about to take up again. */
async function isAboutToResume(settings: MatchSettings): Promise<boolean> {
  const game = await gameToResume();
  return !!game && resumeLink(game.replay) === playLink(settings);
}

function Watching(context: PlayContext): VNode {
  const { view, surface, inLobby } = context;
  const match = context.match as PilotedMatch;
  useShown("pilot");
  useLifetime((signal) => attachLayers(match, view, surface, signal), [match, surface]);

  // A round starts by itself, unless the player pressed Stop or another is about to resume.
  const round = match.round.value;
  useLifetime(async (signal) => {
    if (round === 0) return;
    const waits = round === 1 ? await isAboutToResume(match.settings) : inLobby.value;
    if (!waits && !signal.aborted && match.phase.value === "ready") match.play(performance.now());
  }, [round]);

  return (
    <>
      {match.game.seats > 1 && round > 0 && <LiveScoreStrip live={match} />}
      <PilotBar match={match} view={view} />
    </>
  );
}

/** The play screen, with the autopilot at the controls. */
export function Screen({ route }: { route: Route }): VNode {
  const { settings, pace } = useMemo(() => readWatchLink(route), [route]);
  const open = (): Promise<Match> => PilotedMatch.open(settings, pace);
  const variant = { open, linkLike, keys: pilotKeyRows, Companion: Watching };
  return <MatchScreen settings={settings} variant={variant} />;
}
