import { textLengthOf } from "../../../engine/replay/format.ts";
import type { Match } from "../../../ui/game/match.ts";
import { takenElsewhere, tell } from "../../scores/mod.ts";
import { discardUnfinished, saveUnfinished, setOwnGame } from "./store.ts";

/** The most play that is lost if the tab is killed without warning. */
const SAVE_EVERY_MS = 2000;

/** Saving costs by the replay's length, so a long one waits longer: 10 s more for each megabyte. */
const CHARACTERS_A_MS = 100;

/** Keeps a match's round in storage while it is in progress: at every pause, and now and then in play. */
export class Autosave {
  readonly #match: Match;
  readonly #raceLink: string | undefined;
  readonly #stops: (() => void)[];
  #id: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onTaken` is called when another tab has taken the round over, and this one has let it go. */
  constructor(match: Match, raceLink: string | undefined, onTaken: () => void) {
    this.#match = match;
    this.#raceLink = raceLink;
    this.#stops = [
      takenElsewhere.subscribe((taken) => {
        if (!taken || taken.id !== this.#id) return;
        this.#release();
        match.newRound();
        onTaken();
      }),
      match.phase.subscribe((phase) => {
        if (phase === "ready") this.discard();
        else if (phase === "over") this.#release();
        else this.#save();
      }),
    ];
  }

  /** Forgets the round, as the player has given it up. */
  discard(): void {
    if (this.#id) discardUnfinished(this.#id);
    this.#release();
  }

  stop(): void {
    clearTimeout(this.#timer);
    for (const stop of this.#stops) stop();
  }

  #release(): void {
    clearTimeout(this.#timer);
    if (this.#id) setOwnGame(undefined);
    this.#id = undefined;
  }

  #save(): void {
    const { id, game, phase, atStake } = this.#match;
    if (!atStake) return;
    if (!game.hasReplay) return this.discard();
    if (this.#id !== id) setOwnGame(id);
    this.#id = id;
    const round = { ...this.#match.interrupted(), raceLink: this.#raceLink };
    const { replay } = round;
    const saved = replay.steps > 0 && saveUnfinished({ ...round, savedAtMs: Date.now() });
    clearTimeout(this.#timer);
    if (phase.peek() === "playing") {
      const delayMs = SAVE_EVERY_MS + textLengthOf(replay) / CHARACTERS_A_MS;
      this.#timer = setTimeout(() => this.#save(), delayMs);
    } else if (saved) saved.then(() => tell({ unfinished: true }));
  }
}
