import { join } from "node:path";
import { rebuildIfStale } from "../../scripts/build/stale.ts";
import { asc, BUILD_FLAGS } from "../../scripts/build/wasm.ts";

export default function setup() {
  return rebuildIfStale(
    "stage",
    ["core-as", "tests/stage-as"],
    (folder) =>
      asc("tests/stage-as/stage.ts", [...BUILD_FLAGS.vector, "-o", join(folder, "stage.wasm")]),
  );
}
