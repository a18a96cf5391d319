import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Surface } from "../../draw/surface.ts";
import { createTilePainter } from "../../draw/tiles/mod.ts";
import type { TwistName } from "../../engine/binding/tiles/symbols.ts";
import { keepLaidOut } from "../../ui/game/board.tsx";
import type { OptionRowProps, View } from "../../ui/game/view.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { FlagRow } from "../../ui/options/flag_row.tsx";
import { twistTexts } from "../../ui/twists/texts.ts";
import { surprisingTwists } from "./surprise.ts";
import { remixTexts as texts } from "./texts.ts";
import { twistPainter } from "./twist_pictures.ts";

const STILL = { timeMs: 1000, glide: 1, round: 1, still: true };

function TwistPicture({ flag }: { flag: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLifetime((signal) => {
    const surface = new Surface(canvas.current!, twistPainter(flag as TwistName));
    keepLaidOut(surface, canvas.current!.parentElement!, () => surface.paint(STILL), signal);
  }, [flag]);
  return (
    <i aria-hidden="true">
      <canvas ref={canvas} />
    </i>
  );
}

function TwistRow(props: OptionRowProps): VNode {
  const surprise = { label: texts.value.surprise, pick: surprisingTwists };
  return <FlagRow {...props} Picture={TwistPicture} surprise={surprise} />;
}

export const view: View = {
  texts: computed(() => {
    const [own, twists] = [texts.value, twistTexts.value];
    const hints = { ...twists.hints, calm: own.calmHint };
    return { ...own, options: { twists: { ...twists, hints }, ...own.options } };
  }),
  group: "fast",
  createPainter: (scene) => createTilePainter(scene, 0),
  readouts: [{ label: () => texts.value.length, value: (scene) => scene.length }],
  optionRows: { twists: TwistRow },
  picture: {
    options: { twists: "bricks,wings,poison", size: "small", foods: 3 },
    crop: { zoom: 1.1, x: 0.5, y: 0.5 },
    seed: 827,
    inputs: "ULU.LD.R4.DRDRD2.LULU2.LUL2.U2.LD3.R5.UL",
  },
};
