import type { VNode } from "preact";
import type { Mode } from "../../engine/catalog.ts";
import { topTen } from "../../scores/ranking.ts";
import { formatNumber } from "../../ui/format.ts";
import { SpareRules } from "../../ui/game/spare_rules.tsx";
import type { View } from "../../ui/game/view.ts";
import { pilotLink, playLink } from "../../ui/links.ts";
import { lastSetup, rememberSetup } from "../../ui/options/last_setups.ts";
import { OptionPicker } from "../../ui/options/option_picker.tsx";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { uiTexts } from "../../ui/texts.ts";
import { playTexts } from "../play/mod.ts";
import { scoreTexts, useCurrentLeaders, withSetup } from "../scores/mod.ts";
import { Picture } from "./picture.tsx";
import { homeTexts } from "./texts.ts";

export function GameCard({ mode, view }: { mode: Mode; view: View }): VNode {
  const texts = uiTexts.value;
  const { name, tagline } = view.texts.value;
  const { noneYet } = homeTexts.value;
  const { noneWithOptions } = scoreTexts.value;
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
                {homeTexts.value.best} <strong>{formatNumber(best.score)}</strong>
              </>
            )
            : scores && (scores.length > 0 ? noneWithOptions : noneYet)}
        </p>
        <a
          class="button watch"
          href={pilotLink(setup)}
          aria-label={homeTexts.value.watchGame(name)}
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
