import { expect, test, vi } from "vitest";
import { NameSpotter } from "../../../web/features/play/result/name_keys.ts";

// The keyboard belongs to a page, which the spotter does not need.
vi.mock("../../../web/features/play/input/keyboard.ts", () => ({}));

function roleOf(letter) {
  if ("wasd".includes(letter)) return "steering";
  return letter === "r" ? "restart" : "mhpz".includes(letter) ? "command" : "none";
}

/** Presses a key every 100 ms from the game's end, where a dot is no key. Returns the name begun. */
function nameIn(keys, steersByLetters = true) {
  const spotter = new NameSpotter(0, steersByLetters);
  for (const [place, key] of [...keys].entries()) {
    if (key === ".") continue;
    if (key === "⏎") {
      return spotter.holdsWholeName(place * 100) ? spotter.heldAt(place * 100) : undefined;
    }
    const press = { key, role: roleOf(key.toLowerCase()), capital: key !== key.toLowerCase() };
    const verdict = spotter.judge(press, place * 100);
    if (verdict === "command") return "(command)";
    if (verdict === "name") return spotter.heldAt(place * 100) + keys.slice(place);
  }
}

test.each([
  ["Tom", "Tom"],
  ["tom", "tom"],
  ["max", "max"],
  ["Rob", "Rob"],
  ["wasdwSam", "Sam"],
  ["......rob", "rob"],
  ["......ray", "ray"],
  ["......sara", "sara"],
  ["wd......dave", "dave"],
  ["......s.......a.......m", "sam"],
  ["wasdeqwasdwasdwfd", undefined],
  ["......wasd", undefined],
  ["......mm", undefined],
  ["......rr", undefined],
  ["......rwd", undefined],
  ["......w......r", undefined],
  ["......wasdewd", undefined],
  ["......adad⏎", undefined],
  ["......wa⏎", undefined],
  ["r", "(command)"],
  ["wasdwasdr", "(command)"],
])("after a game, the keys %s give the name %s", (keys, name) => {
  expect(nameIn(keys)).toBe(name);
});

test.each([
  ["sam", "sam"],
  ["dave", "dave"],
  ["sara", "sara"],
  ["ada⏎", "ada"],
  ["......dawson", "dawson"],
  ["wasdewd", undefined],
  ["......wasd⏎", undefined],
  ["......rr⏎", undefined],
  ["r", "(command)"],
])("after a game steered by arrows, the keys %s give the name %s", (keys, name) => {
  expect(nameIn(keys, false)).toBe(name);
});
