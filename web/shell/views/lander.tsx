// PLACEHOLDER
import { signal } from "@preact/signals";
import { view as classic } from "./classic.ts";
import type { View } from "./view.ts";

const options = new Proxy({}, { get: (_, label) => ({ label }) });
export const view: View = {
  ...classic,
  readouts: [],
  createPainter: () => ({
    fit: (room) => room,
    paint: () => ({ scale: 1, left: 0, top: 0 }),
    paintGhost() {},
  }),
  picture: { seed: 1, inputs: "" },
  texts: signal({ name: "Lander", tagline: "", rules: [], options }),
};
