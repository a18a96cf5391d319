import type { VNode } from "preact";
import { CoilError } from "../../engine/binding/errors.ts";
import { loadModule } from "../../engine/binding/module.ts";
import { loadViews } from "../../games/views.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { Page } from "../../ui/parts/page.tsx";
import { uiTexts } from "../../ui/texts.ts";
import { OutboxNotice } from "../leaderboard/mod.ts";
import { CarryOn } from "./carry_on.tsx";
import { DailyCard } from "./daily_card.tsx";
import { GameGroups } from "./game_groups.tsx";
import { homeTexts } from "./texts.ts";

/** Every part has its size from the start. Pictures, and what the device has stored, fill in later. */
export function Screen(): VNode {
  const { value: views, error } = useLoaded(loadViews, []);
  const core = useLoaded(() => loadModule(), []);
  if (error) throw error;
  // A browser that cannot run the core is told so here. A failed download costs only the pictures.
  if (core.error instanceof CoilError) throw core.error;
  return (
    <Page title={uiTexts.value.games} heading={homeTexts.value.headline}>
      {views && (
        <>
          <div class="home-top">
            <CarryOn views={views} />
            <DailyCard views={views} />
          </div>
          <OutboxNotice />
          <GameGroups views={views} />
        </>
      )}
    </Page>
  );
}
