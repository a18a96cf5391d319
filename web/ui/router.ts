import { signal } from "@preact/signals";

/** An address such as `#/play/classic?level=9`, taken apart. */
export interface Route {
  readonly hash: string;
  readonly screen: string;
  /** What follows the screen's name in the path. */
  readonly subject: string;
  readonly query: URLSearchParams;
}

function parse(hash: string): Route {
  const [, screen, subject, query] = /^#?\/?([^/?]*)\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash)!;
  return { hash, screen, subject, query: new URLSearchParams(query) };
}

export const route = signal(parse(location.hash));

/** True while the address has changed but the player has yet to say whether to leave. */
export const leaving = signal(false);

let mustAsk: (() => boolean) | undefined;
let shownPlace = 0;
/** Differs from `shownPlace` while the player is being asked. */
let lastPlace = 0;
let lastHash: string | undefined;

/** Numbers the entries of the history, which is the only way to know how far back or forward one went. */
function placeInHistory(): number {
  if (typeof history.state?.place !== "number") {
    // A link to the present address replaces its entry. Any other adds one, and drops all that lay ahead.
    const place = lastPlace + (location.hash === lastHash ? 0 : 1);
    shownPlace = Math.min(shownPlace, place);
    history.replaceState({ place }, "");
  }
  lastHash = location.hash;
  return lastPlace = history.state.place;
}

export function leave(): void {
  shownPlace = placeInHistory();
  leaving.value = false;
  if (location.hash !== route.value.hash) route.value = parse(location.hash);
}

export function stay(): void {
  if (!leaving.value) return;
  leaving.value = false;
  const distance = shownPlace - placeInHistory();
  if (distance) history.go(distance);
  else replaceRoute(route.value.hash);
}

export function startRouter(): void {
  shownPlace = placeInHistory();
  // Only this tells of a move between entries that have the same address.
  addEventListener("popstate", () => {
    const place = placeInHistory();
    if (location.hash === route.value.hash) shownPlace = place;
  });
  addEventListener("hashchange", () => {
    placeInHistory();
    if (location.hash !== route.value.hash && mustAsk?.()) leaving.value = true;
    else leave();
  });
}

/** Until `signal` aborts, a change of address waits for `leave` or `stay` whenever `ask` returns true. */
export function guardLeaving(ask: () => boolean, signal: AbortSignal): void {
  mustAsk = ask;
  signal.addEventListener("abort", () => {
    if (mustAsk === ask) mustAsk = undefined;
  });
}

/** Shows another address in place of this one, so that Back does not revisit it. */
export function replaceRoute(hash: string): void {
  history.replaceState({ place: shownPlace }, "", hash);
  leave();
}
