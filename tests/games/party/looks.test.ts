import { expect, test, vi } from "vitest";

// Shapes are made as their file loads. None is drawn here.
vi.stubGlobal("Path2D", function () {
  return new Proxy({}, { get: () => () => {} });
});
const { SEAT_PATTERNS, seatColourInCss, seatPattern } = await import(
  "../../../web/draw/crowd/seats.ts"
);

test("no two of a hundred seats look alike, and the first ten differ in colour and in pattern", () => {
  const looks = Array.from(
    { length: 100 },
    (_, seat) => [seatColourInCss(seat), SEAT_PATTERNS[seatPattern(seat)]],
  );
  expect(new Set(looks.map(String)).size).toBe(100);
  expect(new Set(looks.slice(0, 10).flat()).size).toBe(20);
});
