import { expect, test } from "vitest";
import { conflictsOf, withKey } from "../../../web/features/settings/rebinding.ts";
import { DEFAULT_BINDINGS } from "../../../web/ui/keys/bindings.ts";

test("the default keys never clash, though thrust shares some with steering and boost", () => {
  const clashes = Object.entries(DEFAULT_BINDINGS)
    .flatMap(([action, codes]) =>
      codes.flatMap((code) => conflictsOf(DEFAULT_BINDINGS, action, code))
    );
  expect(clashes).toEqual([]);
});

test("a key is taken from every action that it would clash with", () => {
  expect(conflictsOf(DEFAULT_BINDINGS, "pause", "KeyW")).toEqual(["up", "thrust"]);
  const { pause, up, thrust } = withKey(DEFAULT_BINDINGS, "pause", "KeyW");
  expect([pause, up, thrust].map((codes) => codes.includes("KeyW"))).toEqual([true, false, false]);
});
