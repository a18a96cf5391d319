import { setting } from "../setting.ts";

export const muted = setting("muted", false);

/** From 0 to 1, as the ear judges it. */
export const volume = setting(
  "volume",
  0.7,
  (value) => typeof value === "number" && value >= 0 && value <= 1,
);

export const vibrates = setting("vibration", true);
