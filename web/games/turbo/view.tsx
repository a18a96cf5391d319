import type { VNode } from "preact";
import { TurboFigure, TurboRule } from "../../../core-as/games/turbo/abi.ts";
import { TurningPainter } from "../../draw/board/mod.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { menuSetups } from "../../engine/menu.ts";
import type { Live } from "../../ui/game/live.ts";
import type { SummaryProps, View } from "../../ui/game/view.ts";
import { useReading } from "../../ui/hooks.ts";
import { rememberSetup } from "../../ui/options/last_setups.ts";
import { TurboPainter } from "./painter.ts";
import { turboTexts as texts } from "./texts.ts";

/** The banner for a cleared level stays up until this many more foods are eaten. */
const ANNOUNCED_FOR_FOODS = 2;

const levelOf = (scene: Scene): number => Number(scene.options.level);
const foodsToGo = (scene: Scene): number =>
  TurboRule.FoodsToClear - scene.figure(TurboFigure.FoodsEaten);

/** A clear is the player's only if the autopilot had no part in it. */
function describeClear({ playedBy, game, scene }: Live): string {
  const { cleared, clearedBy } = texts.value;
  if (playedBy === "bot" || playedBy === "pilot") return clearedBy[playedBy](levelOf(scene));
  return (game.piloted ? clearedBy.both : cleared)(levelOf(scene));
}

function Announcement({ live }: { live: Live }): VNode {
  const banner = useReading(live.changes, () => {
    const toGo = foodsToGo(live.scene);
    const isNews = toGo <= 0 && toGo > -ANNOUNCED_FOR_FOODS && live.phase.value !== "over";
    return isNews ? describeClear(live) : "";
  });
  return <p class="turbo-banner" role="status">{banner}</p>;
}

function Clearing({ live, watched, linkTo }: SummaryProps): VNode {
  const { scene } = live;
  const level = levelOf(scene);
  if (foodsToGo(scene) > 0) {
    return <p class="quiet">{texts.value.short(foodsToGo(scene), level)}</p>;
  }
  const next = menuSetups("turbo").find(({ options }) => options.level === level + 1);
  return (
    <p class="turbo-cleared">
      <strong>{describeClear(live)}</strong>
      {next && (
        <a
          class="button"
          href={linkTo(next)}
          onClick={() => watched || rememberSetup(next)}
        >
          {texts.value[watched ? "watchNext" : "next"](level + 1)}
        </a>
      )}
    </p>
  );
}

export const view: View = {
  texts,
  group: "fast",
  createPainter: (scene) => new TurningPainter(scene, (shown) => new TurboPainter(shown)),
  readouts: [
    {
      label: () => texts.value.foods,
      value: (scene) =>
        foodsToGo(scene) > 0
          ? `${scene.figure(TurboFigure.FoodsEaten)}/${TurboRule.FoodsToClear}`
          : `${scene.figure(TurboFigure.FoodsEaten)} ✓`,
      gauge: (scene) => Math.min(1, scene.figure(TurboFigure.FoodsEaten) / TurboRule.FoodsToClear),
    },
    { label: () => texts.value.missesLeft, value: (scene) => scene.figure(TurboFigure.MissesLeft) },
    { label: () => texts.value.options.level.label, value: levelOf },
  ],
  picture: {
    crop: { zoom: 1.1, x: 0.5, y: 0.61 },
    seed: 1,
    inputs: "4.U10.L6.D14.R24.U17.R29.U18.L18.U9.R10.U3.L13.U16.R13.D14.R3.D12.R10.",
  },
  Overlay: Announcement,
  Summary: Clearing,
  isCleared: ({ level }, score) => score >= Number(level) * TurboRule.FoodsToClear,
};
