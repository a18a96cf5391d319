// Showing the scores of several seats: on one device, in rooms, in replays and in Watch.

export { leadersWith, type Placing, placingsOf } from "./placings.ts";
export { Podium } from "./podium.tsx";
export { SeatBadge } from "./seat_badge.tsx";
export { LiveScoreStrip, ScoreStrip, usePlacings } from "./score_strip.tsx";
