import type { VNode } from "preact";
import { MODES } from "../../engine/catalog.ts";
import { loadModule } from "../../engine/module.ts";
import { useLoaded, useTitle } from "../hooks.ts";
import { Problem } from "../problem.tsx";
import { menuTexts } from "../texts/en/menu.ts";
import { loadView } from "../views/mod.ts";
import { GameCard } from "./game_card.tsx";

export function Home(): VNode {
  useTitle();
  const { value, error } = useLoaded(
    () => Promise.all([Promise.all(MODES.map(loadView)), loadModule()]),
    [],
  );
  if (error) return <Problem error={error} />;
  return (
    <main class="page home">
      <header>
        <img src="icon.svg" alt="" width="56" height="56" />
        <div>
          <h1>Coil</h1>
          <p class="quiet">{menuTexts.value.slogan}</p>
        </div>
      </header>
      <div class="game-cards">
        {value?.[0].map((view, place) => <GameCard key={place} mode={MODES[place]} view={view} />)}
      </div>
    </main>
  );
}
