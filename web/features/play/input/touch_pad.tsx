import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type Heading, HEADINGS, turnDirection } from "../../../engine/binding/inputs.ts";
import type { Match } from "../../../ui/game/match.ts";
import { useLifetime, useShown } from "../../../ui/hooks.ts";
import { Icon } from "../../../ui/parts/icon.tsx";
import { uiTexts } from "../../../ui/texts.ts";
import { playTexts } from "../texts.ts";
import { attachLifts } from "./lifts.ts";

/** A thumb that rests on the pad for this long boosts, and can still slide to steer. */
const BOOST_AFTER_MS = 300;

type PadKey = Heading | "turn-left" | "turn-right";

interface Thumb {
  key?: PadKey;
  readonly boostTimer: ReturnType<typeof setTimeout>;
}

const KEY_ICONS: Record<PadKey, string> = {
  "up": "M5 15l7-7 7 7",
  "right": "M9 5l7 7-7 7",
  "down": "M5 9l7 7 7-7",
  "left": "M15 5l-7 7 7 7",
  "turn-left": "M9 4L4 9l5 5M4 9h9a5 5 0 0 1 5 5v6",
  "turn-right": "M15 4l5 5-5 5M20 9h-9a5 5 0 0 0-5 5v6",
};

const LAYOUTS = { pad: HEADINGS, turns: ["turn-left", "turn-right"] } as const;

function headingFor(match: Match, key: PadKey): Heading {
  if (key !== "turn-left" && key !== "turn-right") return match.fromScreen(key);
  return turnDirection(match.controls.finalHeading, key === "turn-left" ? -1 : 1);
}

/** Four arrows, or two buttons that turn, in a row of their own so that they never cover the board. */
export function TouchPad({ match, layout }: { match: Match; layout: keyof typeof LAYOUTS }): VNode {
  const thumbs = useRef(new Map<number, Thumb>()).current;
  const labels = { ...uiTexts.value.actions, ...playTexts.value.turns };
  useShown("pad");
  useShown("turn-buttons", layout === "turns");

  function press(event: PointerEvent): void {
    event.stopPropagation();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const boost = (): void => match.hold(`pad ${event.pointerId}`, performance.now());
    thumbs.set(event.pointerId, { boostTimer: setTimeout(boost, BOOST_AFTER_MS) });
    slide(event);
  }

  function slide({ pointerId, clientX, clientY, timeStamp }: PointerEvent): void {
    const thumb = thumbs.get(pointerId);
    const key = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-key]")
      ?.dataset.key;
    if (!thumb || !key || key === thumb.key) return;
    thumb.key = key as PadKey;
    // The heading to turn from is the one at the moment of the press.
    match.advanceTo(timeStamp);
    match.steer(headingFor(match, thumb.key), timeStamp, `pad ${pointerId}`);
  }

  function lift(pointerId: number, atMs: number): void {
    clearTimeout(thumbs.get(pointerId)?.boostTimer);
    thumbs.delete(pointerId);
    match.release(`pad ${pointerId}`, atMs);
  }

  useLifetime((signal) => {
    attachLifts(thumbs, lift, signal);
    signal.addEventListener("abort", () => {
      for (const pointerId of thumbs.keys()) lift(pointerId, performance.now());
    });
  }, [match]);

  return (
    <div class="touch-pad" data-layout={layout} onPointerDown={press} onPointerMove={slide}>
      {LAYOUTS[layout].map((key) => (
        <button
          key={key}
          type="button"
          tabIndex={-1}
          data-key={key}
          aria-label={labels[key]}
        >
          <Icon path={KEY_ICONS[key]} />
        </button>
      ))}
    </div>
  );
}
