import { CoilError, quote } from "../engine/binding/errors.ts";
import { ROOM_CODE } from "./protocol.ts";

/** Where a room is. */
export interface RoomAddress {
  /** Of the game's page, under whatever path a proxy gives it. */
  readonly page: string;
  readonly code: string;
}

/** No two of these look alike from the back of a room, and without vowels they spell no words. */
const EASY_SYMBOLS = "CDFHJKMNPRTWX34679";
const CODE_LENGTH = 5;
const KEY_BYTES = 16;

export function newRoomCode(): string {
  const draws = crypto.getRandomValues(new Uint32Array(CODE_LENGTH));
  return Array.from(draws, (draw) => EASY_SYMBOLS[draw % EASY_SYMBOLS.length]).join("");
}

export function newPlayerKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A typed code in its one spelling, if it is a code. */
export function readRoomCode(typed: string): string | undefined {
  const code = typed.normalize("NFKC").replace(/\s/g, "").toUpperCase();
  return ROOM_CODE.test(code) ? code : undefined;
}

export function linkOfRoom({ page, code }: RoomAddress): string {
  return `${page}#/room/${code}`;
}

/** Takes apart a link such as `http://192.168.1.20:8080/#/room/K7PX4`. */
export function parseRoomLink(link: string): RoomAddress {
  const [, page, typed = ""] =
    /^(https?:\/\/[^\s#?]+)(?:\?[^#]*)?#\/room\/(\w+)(?:\/screen)?\/?$/i.exec(link.trim()) ?? [];
  const code = readRoomCode(typed);
  try {
    if (code) return { page: new URL(page).href, code };
  } catch {
    // Refused below, like any other text.
  }
  const form = "a room's link, such as http://localhost:8080/#/room/K7PX4";
  throw new CoilError("setup", `room is ${quote(link)}; it must be ${form}`);
}

/** `part` is what follows the code, such as `/socket`. */
export function urlOfRoom({ page, code }: RoomAddress, part = ""): string {
  return new URL(`api/rooms/${code}${part}`, page).href;
}
