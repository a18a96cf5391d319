import type { VNode } from "preact";
import { MODES } from "../../../engine/catalog.ts";
import { loadModule } from "../../../engine/module.ts";
import { OutboxSender } from "../leaderboard/outbox_sender.tsx";
import { DailyCard } from "../daily/daily_card.tsx";
import { useLifetime, useLoaded } from "../../hooks.ts";
import { keepForOffline } from "../../offline/offline.ts";
import { Page } from "../../parts/page.tsx";
import { Problem } from "../../problem.tsx";
import { UnfinishedGames } from "../unfinished/unfinished_games.tsx";
import { menuTexts } from "../../texts/en/menu.ts";
import { loadView } from "../../games/mod.ts";
import { DemoCard } from "./demo_card.tsx";
import { GameCard } from "./game_card.tsx";

export function Home(): VNode {
  useLifetime(keepForOffline, []);
  const { value, error } = useLoaded(
    () => Promise.all([Promise.all(MODES.map((mode) => loadView(mode))), loadModule()]),
    [],
  );
  if (error) return <Problem error={error} />;
  return (
    <Page title={menuTexts.value.games} heading={menuTexts.value.slogan}>
      <UnfinishedGames />
      <div class="home-features">
        <DailyCard />
        <DemoCard due={!!value} />
      </div>
      <OutboxSender />
      <div class="game-cards">
        {value?.[0].map((view, place) => <GameCard key={place} mode={MODES[place]} view={view} />)}
      </div>
    </Page>
  );
}
