export { chooseInput } from "../remix/player.ts";
