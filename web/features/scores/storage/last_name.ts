import { checkName } from "../../../scores/names.ts";
import { setting } from "../../../ui/setting.ts";

/** The name that the player last gave, under which the next game is kept. */
export const lastName = setting(
  "name",
  "",
  (name) => typeof name === "string" && "name" in checkName(name),
);
