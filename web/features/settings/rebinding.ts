import { type Action, ACTIONS, type Bindings, isDirection } from "../../ui/keys/bindings.ts";

export const MAX_KEYS_PER_ACTION = 8;

/** These belong to the browser or to dialogs. An empty code is a key that the browser cannot place. */
export function isReserved(code: string): boolean {
  return /^(|Tab|Escape|F\d+|(Control|Alt|Meta|OS)(Left|Right))$/.test(code);
}

/** No game has both thrust and steering or boost, so those may share keys. */
function meetInAGame(first: Action, second: Action): boolean {
  if (first !== "thrust" && second !== "thrust") return true;
  return ![first, second].some((action) => action === "boost" || isDirection(action));
}

/** The other actions that `code` would also stand for, in some game. */
export function conflictsOf(bindings: Bindings, action: Action, code: string): Action[] {
  return ACTIONS.filter((other) =>
    other !== action && meetInAGame(action, other) && bindings[other].includes(code)
  );
}

export function withoutKey(bindings: Bindings, action: Action, code: string): Bindings {
  return { ...bindings, [action]: bindings[action].filter((each) => each !== code) };
}

/** Gives a key to an action, first in its list, and takes it from any action that it would clash with. */
export function withKey(bindings: Bindings, action: Action, code: string): Bindings {
  const freed = [action, ...conflictsOf(bindings, action, code)]
    .reduce((rest, other) => withoutKey(rest, other, code), bindings);
  return { ...freed, [action]: [code, ...freed[action]] };
}
