import type { VNode } from "preact";
import { keyLabel } from "../../ui/keys/key_names.ts";
import { media } from "../../ui/media.ts";
import { KEYS } from "./input/keys.ts";
import { type Device, HALVES, type KeySet } from "./input/seating.ts";
import { partyScreenTexts } from "./texts.ts";

const isUpright = media("(orientation: portrait)");

/** What a player steers and boosts with. */
export function deviceWords(device: Device, players: number): [steer: string, boost: string] {
  const texts = partyScreenTexts.value;
  const half = HALVES.findIndex((each) => each === device);
  if (half >= 0) {
    const halves = isUpright.value ? texts.uprightHalves : texts.sidewaysHalves;
    return [players > 1 ? halves[half] : texts.wholeScreen, texts.secondFinger];
  }
  if (!(device in KEYS)) return [texts.gamepad(Number(device.split(" ")[1]) + 1), "A"];
  const { up, left, down, right, boost } = KEYS[device as KeySet];
  const steer = [up, left, down, right].map(([code]) => keyLabel(code)).join(" ");
  return [device === "numpad" ? texts.numpad : steer, keyLabel(boost[0])];
}

export function DeviceWords({ device, players }: { device: Device; players: number }): VNode {
  const [steer, boost] = deviceWords(device, players);
  return (
    <>
      <span>{steer}</span>
      <small>{partyScreenTexts.value.boostWith(boost)}</small>
    </>
  );
}
