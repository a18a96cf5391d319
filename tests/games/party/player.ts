export { chooseInput } from "../arena/player.ts";
