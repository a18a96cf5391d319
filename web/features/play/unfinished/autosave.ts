import { textLengthOf } from "../../../engine/replay/format.ts";
import type { Match } from "../../../ui/game/match.ts";
import { route } from "../../../ui/router.ts";
import { takenElsewhere, tell } from "../../scores/mod.ts";
import { discardUnfinished, saveUnfinished, setOwnGame } from "./store.ts";

/** The most play that is lost if the tab is killed without warning. */
const SAVE_EVERY_MS = 2000;

/** Saving costs by the replay's length, so a long one waits longer: 10 s more for each megabyte. */
const CHARACTERS_A_MS = 100;

/**
 * Keeps a match's round in storage while it is in progress: at every pause, and now and then in play.
 * Leaving the screen gives it up. `onTaken` is called once another tab has taken the round over.
 */
export function attachAutosave(match: Match, onTaken: () => void, signal: AbortSignal): void {
  const shownAt = route.peek();
  const raceLink = shownAt.screen === "race" ? shownAt.hash : undefined;
  let savedId: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function release(): void {
    clearTimeout(timer);
    if (savedId) setOwnGame(undefined);
    savedId = undefined;
  }

  function discard(): void {
    if (savedId) discardUnfinished(savedId);
    release();
  }

  function save(): void {
    if (!match.atStake) return;
    if (!match.game.hasReplay) return discard();
    if (savedId !== match.id) setOwnGame(match.id);
    savedId = match.id;
    const round = match.game.steps > 0 && match.interrupted();
    const saved = round && saveUnfinished({ ...round, raceLink, savedAtMs: Date.now() });
    clearTimeout(timer);
    if (match.phase.peek() === "playing") {
      const length = round ? textLengthOf(round.replay) : 0;
      timer = setTimeout(save, SAVE_EVERY_MS + length / CHARACTERS_A_MS);
    } else if (saved) saved.then(() => tell({ unfinished: true }));
  }

  const stops = [
    takenElsewhere.subscribe((taken) => {
      if (!taken || taken.id !== savedId) return;
      release();
      match.newRound();
      onTaken();
    }),
    // A countdown adds to the pauses, and a reload during it must not take that back.
    match.countdown.subscribe((beats) => beats > 0 && save()),
    match.phase.subscribe((phase) => {
      if (phase === "ready") discard();
      else if (phase === "over") release();
      else save();
    }),
  ];
  signal.addEventListener("abort", () => {
    // At the same address, the screen has failed rather than been left, and the round is worth keeping.
    if (route.peek() !== shownAt) discard();
    clearTimeout(timer);
    for (const stop of stops) stop();
  });
}
