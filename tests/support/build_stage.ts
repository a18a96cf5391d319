import { compileStage } from "../../scripts/build/stage.ts";
import { BUILD_FLAGS } from "../../scripts/build/wasm.ts";

export default async function setup() {
  await compileStage("stage", BUILD_FLAGS.vector);
}
