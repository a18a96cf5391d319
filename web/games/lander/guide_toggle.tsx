import type { VNode } from "preact";
import type { Live } from "../../ui/game/live.ts";
import { Icon } from "../../ui/parts/icon.tsx";
import { setting } from "../../ui/setting.ts";
import { landerTexts } from "./texts.ts";

export const guideIsOn = setting("lander-guide", true);

const ARROW_TO_LINE = "M12 4v10M8 10.5l4 4 4-4M3 19h3M10.5 19h3M18 19h3";

/** Switches the guide, and explains it while a flight waits to start. */
export function GuideToggle({ live }: { live: Live }): VNode | null {
  const texts = landerTexts.value;
  if (live.phase.value === "over") return null;
  return (
    <>
      <button
        type="button"
        class="guide-toggle"
        aria-pressed={guideIsOn.value}
        // A click leaves the focus with the game, or Enter would switch where the player means to pause.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => guideIsOn.value = !guideIsOn.value}
      >
        <Icon path={ARROW_TO_LINE} />
        {texts.guide}
      </button>
      {guideIsOn.value && live.phase.value === "ready" && <p class="guide-lesson">{texts.lesson}
      </p>}
    </>
  );
}
