import type { FunctionComponent, VNode } from "preact";
import { loadModule } from "../../engine/binding/module.ts";
import { MODES } from "../../engine/catalog.ts";
import { loadViews, type Views } from "../../games/views.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { Page } from "../../ui/parts/page.tsx";
import { uiTexts } from "../../ui/texts.ts";
import { OutboxNotice } from "../leaderboard/mod.ts";
import { UnfinishedGames } from "../play/mod.ts";
import { GameCard } from "./game_card.tsx";
import { homeTexts } from "./texts.ts";

/** What another feature shows at the top. `due` is true once the games are there, and it may download. */
export type HomeCard = FunctionComponent<{ due: boolean }>;

/** The cards' pictures need the core too, and a browser that cannot run it is told so here. */
async function loadGames(): Promise<Views> {
  const [views] = await Promise.all([loadViews(), loadModule()]);
  return views;
}

export function Home({ cards }: { cards: readonly HomeCard[] }): VNode {
  const { value: views, error } = useLoaded(loadGames, []);
  if (error) throw error;
  return (
    <Page title={uiTexts.value.games} heading={homeTexts.value.slogan}>
      <UnfinishedGames />
      <div class="home-features">
        {cards.map((Card) => <Card key={Card} due={!!views} />)}
      </div>
      <OutboxNotice />
      <div class="game-cards">
        {views && MODES.map((mode) => <GameCard key={mode} mode={mode} view={views[mode]} />)}
      </div>
    </Page>
  );
}
