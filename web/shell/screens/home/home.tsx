import type { VNode } from "preact";
import { MODES } from "../../../engine/catalog.ts";
import { loadModule } from "../../../engine/module.ts";
import { OutboxNotice } from "../leaderboard/outbox_notice.tsx";
import { DailyCard } from "../daily/daily_card.tsx";
import { useLoaded } from "../../hooks.ts";
import { loadViews, type Views } from "../../parts/all_views.ts";
import { Page } from "../../parts/page.tsx";
import { Problem } from "../../problem.tsx";
import { UnfinishedGames } from "../unfinished/unfinished_games.tsx";
import { menuTexts } from "../../texts/en/menu.ts";
import { DemoCard } from "./demo_card.tsx";
import { GameCard } from "./game_card.tsx";

/** The cards' pictures need the core too, and a browser that cannot run it is told so here. */
async function loadGames(): Promise<Views> {
  const [views] = await Promise.all([loadViews(), loadModule()]);
  return views;
}

export function Home(): VNode {
  const { value: views, error } = useLoaded(loadGames, []);
  if (error) return <Problem error={error} />;
  return (
    <Page title={menuTexts.value.games} heading={menuTexts.value.slogan}>
      <UnfinishedGames />
      <div class="home-features">
        <DailyCard />
        <DemoCard due={!!views} />
      </div>
      <OutboxNotice />
      <div class="game-cards">
        {views && MODES.map((mode) => <GameCard key={mode} mode={mode} view={views[mode]} />)}
      </div>
    </Page>
  );
}
