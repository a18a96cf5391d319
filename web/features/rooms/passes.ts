// What lets this browser back into a room. It is kept apart from the settings, so that no backup holds its keys.

import type { Identity } from "../../rooms/client.ts";

/** The number is the format. */
const KEY = "coil.rooms.1";
const MOST_ROOMS = 12;

type Passes = [code: string, pass: Identity][];

/** For a browser whose storage is blocked or full. */
let held: Passes = [];
let isStorable = true;

function readAll(): Passes {
  try {
    const stored = isStorable && JSON.parse(localStorage.getItem(KEY) ?? "");
    return stored.filter(([, pass]: Passes[0]) =>
      Object.values(pass).every((value) => typeof value === "string")
    );
  } catch {
    return held;
  }
}

export function passFor(code: string): Identity {
  return readAll().find(([each]) => each === code)?.[1] ?? {};
}

export function changePass(code: string, change: Identity): void {
  const others = readAll().filter(([each]) => each !== code).slice(1 - MOST_ROOMS);
  held = [...others, [code, { ...passFor(code), ...change }]];
  try {
    localStorage.setItem(KEY, JSON.stringify(held));
  } catch {
    isStorable = false;
  }
}
