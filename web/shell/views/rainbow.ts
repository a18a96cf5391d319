// PLACEHOLDER
import { signal } from "@preact/signals";
import { view as classic } from "./classic.ts";
import type { View } from "./view.ts";

const options = new Proxy({}, { get: (_, label) => ({ label }) });
export const view: View = {
  ...classic,
  readouts: [],
  picture: { seed: 1, inputs: "" },
  texts: signal({ name: "Rainbow", tagline: "", rules: [], options }),
};
