/** Both builds play the same game; the vector one scans boards faster. */
export type Build = "vector" | "scalar";

/** A module whose only content is the type of a function that takes a vector. */
const VECTOR_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

export function bestBuild(): Build {
  return WebAssembly.validate(new Uint8Array(VECTOR_PROBE)) ? "vector" : "scalar";
}
