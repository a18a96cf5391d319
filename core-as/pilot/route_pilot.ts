import { Input } from "../abi/input";
import { inputOf } from "../snake/steering";
import { Pilot } from "./pilot";
import { Route } from "./route";

/** A snake's pilot that keeps the rest of its way as a route. */
export abstract class RoutePilot extends Pilot {
  protected route: Route;

  constructor(longestRoute: i32) {
    super();
    this.route = new Route(longestRoute);
  }

  protected foreseeAfter(choice: Input): void {
    const route = this.route;
    for (let step = 0; step < route.length && this.foresee(inputOf(route.wayAt(step))); step++);
  }
}
