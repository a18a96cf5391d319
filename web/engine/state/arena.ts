// PLACEHOLDER
export { type WorldState as ArenaState, worldState as arenaState } from "./world.ts";
