import type { VNode } from "preact";
import type { Mode } from "../../../engine/catalog.ts";
import { topTen } from "../../../scores/ranking.ts";
import { pilotLink, playLink } from "../../links.ts";
import { Icon, ICONS } from "../../parts/icon.tsx";
import { lastSetup, rememberSetup } from "../../parts/last_setups.ts";
import { OptionPicker } from "../../parts/option_picker.tsx";
import { SpareRules } from "../../parts/spare_rules.tsx";
import { useCurrentLeaders, withSetup } from "../scores/use_scores.ts";
import { menuTexts } from "../../texts/en/menu.ts";
import { playTexts } from "../../texts/en/play.ts";
import { scoreTexts } from "../../texts/en/scores.ts";
import { watchTexts } from "../../texts/en/watch.ts";
import { formatNumber } from "../../texts/format.ts";
import type { View } from "../../games/view.ts";
import { Picture } from "./picture.tsx";

export function GameCard({ mode, view }: { mode: Mode; view: View }): VNode {
  const texts = menuTexts.value;
  const { name, tagline } = view.texts.value;
  const { noneYet, noneWithOptions } = scoreTexts.value;
  const setup = lastSetup(mode);
  const scores = useCurrentLeaders(mode);
  const [best] = topTen(withSetup(scores ?? [], setup));
  return (
    <article class="game-card">
      <a href={playLink(setup)} tabIndex={-1} aria-hidden="true">
        <Picture mode={mode} view={view} />
      </a>
      <h2>{name}</h2>
      <p class="quiet">{tagline}</p>
      <OptionPicker setup={setup} view={view} scores={scores} onChange={rememberSetup} />
      <SpareRules view={view} />
      <footer>
        <p class="quiet">
          {best
            ? (
              <>
                {texts.best} <strong>{formatNumber(best.score)}</strong>
              </>
            )
            : scores && (scores.length > 0 ? noneWithOptions : noneYet)}
        </p>
        <a
          class="button watch"
          href={pilotLink(setup)}
          aria-label={watchTexts.value.watchGame(name)}
        >
          {playTexts.value.watch}
        </a>
        <a class="button primary" href={playLink(setup)} aria-label={texts.playGame(name)}>
          <Icon path={ICONS.play} /> {texts.play}
        </a>
      </footer>
    </article>
  );
}
