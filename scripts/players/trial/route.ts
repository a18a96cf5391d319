// The way that a simulated player of Trials means to go. The pilot plans it, at the player's prices:
// a turn costs time, and so does a wall that a mistimed turn would meet.

import { type Game, type Heading, openGame } from "../../../web/engine/mod.ts";

export interface RouteStep {
  readonly turn?: Heading;
  /** Before it, without boost. */
  readonly waitMs: number;
}

/** The route's step that follows this many steps of the game, unless the route has ended. */
export type Route = (step: number) => RouteStep | undefined;

/** A player's knowledge of a level. */
export class Mind {
  /** The route that it has practised. It may not win, if none was found. */
  readonly practised: Route;
  readonly practisedSteps: number;
  readonly knowsWay: boolean;

  static async open(level: string, seed: number, errorMs: number): Promise<Mind> {
    const game = await openGame("trial", { level }, { seed, pilot: true });
    game.pilotTools.planForPlayer(errorMs);
    return new Mind(game);
  }

  private constructor(private readonly game: Game<"trial">) {
    this.practised = this.#routeFromHere();
    this.practised(Infinity);
    this.practisedSteps = game.steps;
    this.knowsWay = game.status === "won";
    const steps = Array.from({ length: game.steps }, (_, step) => this.practised(step));
    this.practised = (step) => steps[step];
  }

  /** A route from where a game stands. It holds until the next one is asked for. */
  rethink(game: Game<"trial">): Route {
    this.game.restore(game.save());
    return this.#routeFromHere();
  }

  close(): void {
    this.game.close();
  }

  /** It is thought out only as far as it is asked for. */
  #routeFromHere(): Route {
    const { game } = this;
    const first = game.steps;
    const steps: RouteStep[] = [];
    return (step) => {
      while (game.steps <= step && game.status === "running") {
        const way = game.advice() as Heading;
        const turn = way === game.headingAfter("none") ? undefined : way;
        steps.push({ turn, waitMs: game.intervalMs });
        game.autopilot();
      }
      return steps[step - first];
    };
  }
}
