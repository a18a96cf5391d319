import type { VNode } from "preact";
import { TurboRule, TurboSlot } from "../../../../core-as/abi/turbo.ts";
import { TurboPainter } from "../../../draw/games/turbo/turbo_painter.ts";
import type { Core } from "../../../engine/core.ts";
import { menuSetups } from "../../../engine/menu.ts";
import type { Live } from "../../../play/live.ts";
import type { Match } from "../../../play/match.ts";
import { useReading } from "../../hooks.ts";
import { rememberSetup } from "../../parts/last_setups.ts";
import { linkLike } from "../../screens/watch/watch_link.ts";
import { turboTexts as texts } from "../../texts/en/turbo.ts";
import type { View } from "../view.ts";

/** The news of a cleared level stays up until this many more foods are eaten. */
const ANNOUNCED_FOR_FOODS = 2;

const levelOf = (core: Core): number => Number(core.setup.options.level);
const foodsToGo = (core: Core): number => TurboRule.FoodsToClear - core.own(TurboSlot.FoodsEaten);

/** A clear is the player's only if the autopilot had no part in it. */
function describeClear({ playedBy, game, core }: Live): string {
  const { cleared, clearedBy } = texts.value;
  if (playedBy === "bot" || playedBy === "pilot") return clearedBy[playedBy](levelOf(core));
  return (game.piloted ? clearedBy.both : cleared)(levelOf(core));
}

function Announcement({ live }: { live: Live }): VNode {
  const news = useReading(live.changes, () => {
    const toGo = foodsToGo(live.core);
    const isNews = toGo <= 0 && toGo > -ANNOUNCED_FOR_FOODS && live.phase.value !== "over";
    return isNews ? describeClear(live) : "";
  });
  return <p class="turbo-news" role="status">{news}</p>;
}

function Clearing({ core, match }: { core: Core; match: Match }): VNode {
  const { watched } = match.terms;
  const level = levelOf(core);
  if (foodsToGo(core) > 0) return <p class="quiet">{texts.value.short(foodsToGo(core), level)}</p>;
  const next = menuSetups("turbo").find(({ options }) => options.level === level + 1);
  return (
    <p class="turbo-cleared">
      <strong>{describeClear(match)}</strong>
      {next && (
        <a
          class="button"
          href={linkLike(match, next)}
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
  createPainter: (core) => new TurboPainter(core),
  readouts: [
    {
      label: () => texts.value.foods,
      value: (core) =>
        foodsToGo(core) > 0
          ? `${core.own(TurboSlot.FoodsEaten)}/${TurboRule.FoodsToClear}`
          : `${core.own(TurboSlot.FoodsEaten)} ✓`,
      gauge: (core) => Math.min(1, core.own(TurboSlot.FoodsEaten) / TurboRule.FoodsToClear),
    },
    { label: () => texts.value.missesLeft, value: (core) => core.own(TurboSlot.MissesLeft) },
    { label: () => texts.value.options.level.label, value: levelOf },
  ],
  picture: {
    seed: 1,
    inputs: "4.U10.L6.D14.R24.U17.R29.U18.L18.U9.R10.U3.L13.U16.R13.D14.R3.D12.R10.",
  },
  Overlay: Announcement,
  Summary: Clearing,
  isCleared: ({ level }, score) => score >= Number(level) * TurboRule.FoodsToClear,
};
