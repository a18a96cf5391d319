import { expect, test } from "vitest";
import { newRoomCode, parseRoomLink, readRoomCode, urlOfRoom } from "../../web/rooms/address.ts";

test.each([
  ["http://192.168.1.20:8080/#/room/K7PX4", "http://192.168.1.20:8080/api/rooms/K7PX4"],
  ["http://localhost:8080#/room/k7px4/screen", "http://localhost:8080/api/rooms/K7PX4"],
  [
    "https://a.example/games/coil/?from=qr#/room/ABCD",
    "https://a.example/games/coil/api/rooms/ABCD",
  ],
  ["https://a.example/coil/index.html#/room/ABCD", "https://a.example/coil/api/rooms/ABCD"],
])("the link %s leads to %s", (link, url) => {
  expect(urlOfRoom(parseRoomLink(link))).toBe(url);
});

test.each([
  "",
  "K7PX4",
  "ftp://a.example/#/room/ABCD",
  "http://a.example/#/room/AB",
  "http://[/#/room/ABCD",
])(
  "%j is no room's link",
  (link) => expect(() => parseRoomLink(link)).toThrow("it must be a room's link"),
);

test("a code may be typed in lower case, at full width or with spaces", () => {
  expect(["k7px4", " K7 PX4 ", "Ｋ７ＰＸ４"].map(readRoomCode)).toEqual([
    "K7PX4",
    "K7PX4",
    "K7PX4",
  ]);
  expect(["K7P", "K7PX4K7PX", "K7/X4"].map(readRoomCode)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("new codes differ, and have no vowels and no symbols that look like others", () => {
  const codes = Array.from({ length: 200 }, newRoomCode);
  expect(new Set(codes).size).toBeGreaterThan(190);
  for (const code of codes) expect(code).toMatch(/^[^AEIOU01L2Z5S8BGQV]{5}$/);
});
