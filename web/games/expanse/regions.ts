import { starPath } from "../../draw/shapes.ts";
import { TUFT } from "../../draw/world/scenery.ts";

/** What grows or lies on each region's ground, so that they differ in more than colour. */
const MOTIFS = {
  meadow: TUFT,
  desert: new Path2D("M0 .3V-.3M-.22 -.14Q-.22 .1 0 .1M.22 -.22Q.22 0 0 0"),
  heath: starPath(5, 0.2, 0.07),
  lagoon: new Path2D("M-.36 0Q-.18 -.24 0 0T.36 0"),
  canyon: new Path2D("M-.32 -.16L-.06 0L.1 -.12L.32 .06M-.06 0L-.1 .26"),
  tundra: new Path2D("M0 -.26V.26M-.22 -.13L.22 .13M.22 -.13L-.22 .13"),
};

/** By `Region`. `ground` and `rock` name custom properties. */
export const REGIONS = Object.entries(MOTIFS).map(([name, motif]) => (
  { ground: name, rock: `${name}-rock`, motif }
));
