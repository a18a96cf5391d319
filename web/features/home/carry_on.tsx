import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Mode, MODES } from "../../engine/catalog.ts";
import type { Setup } from "../../engine/setup.ts";
import type { Views } from "../../games/views.ts";
import { topTen } from "../../scores/ranking.ts";
import { formatNumber } from "../../ui/format.ts";
import { formatScore } from "../../ui/game/score_words.ts";
import { playLink } from "../../ui/links.ts";
import { lastPlayed, lastSetup } from "../../ui/options/last_setups.ts";
import { describeOptions } from "../../ui/options/option_words.ts";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { Icon, IconButton, ICONS } from "../../ui/parts/icon.tsx";
import { uiTexts } from "../../ui/texts.ts";
import {
  discardUnfinished,
  playTexts,
  setOwnGame,
  type Unfinished,
  useUnfinished,
} from "../play/mod.ts";
import { useCurrentLeaders, withSetup } from "../scores/mod.ts";
import { Picture } from "./picture.tsx";
import { homeTexts } from "./texts.ts";
import { ResumeButton, UnfinishedGames } from "./unfinished_games.tsx";

const LIST_ICON = "M5 7h14M5 12h14M5 17h14";

interface OfferProps {
  mode: Mode;
  views: Views;
  heading: string;
  detail: string;
  /** Its buttons. The primary one reaches over the whole card. */
  children: ComponentChildren;
}

function Offer({ mode, views, heading, detail, children }: OfferProps): VNode {
  return (
    <>
      <Picture key={mode} mode={mode} view={views[mode]} />
      <div class="offer">
        <h2>
          <small>{heading}</small> {views[mode].texts.value.name}
        </h2>
        <p title={detail}>{detail}</p>
        <div>{children}</div>
      </div>
    </>
  );
}

function PlayButton({ setup, label }: { setup: Setup; label: string }): VNode {
  return (
    <a class="button primary" href={playLink(setup)}>
      <Icon path={ICONS.play} /> {label}
    </a>
  );
}

function FirstGame({ views }: { views: Views }): VNode {
  const [mode] = MODES;
  const { startHere, firstAdvice } = homeTexts.value;
  return (
    <Offer mode={mode} views={views} heading={startHere} detail={firstAdvice}>
      <PlayButton setup={lastSetup(mode)} label={uiTexts.value.play} />
    </Offer>
  );
}

function LastGame({ setup, views }: { setup: Setup; views: Views }): VNode {
  const texts = homeTexts.value;
  const game = views[setup.mode].texts.value;
  const [best] = topTen(withSetup(useCurrentLeaders(setup.mode) ?? [], setup));
  const options = describeOptions(game, setup) || game.tagline;
  return (
    <Offer
      mode={setup.mode}
      views={views}
      heading={best ? texts.yourBest(formatScore(views[setup.mode], best)) : texts.lastPlayed}
      detail={options}
    >
      <PlayButton setup={setup} label={texts.playAgain} />
    </Offer>
  );
}

/** The newest unfinished game. Where there are others, a button lists them all. */
function InterruptedGame({ games, views }: { games: Unfinished[]; views: Views }): VNode {
  const texts = playTexts.value;
  const [listed, setListed] = useState(false);
  const [{ id, replay }] = games;
  const view = views[replay.mode];
  return (
    <>
      <Offer
        mode={replay.mode}
        views={views}
        heading={homeTexts.value.unfinished}
        detail={view.timing
          ? describeOptions(view.texts.value, replay)
          : homeTexts.value.scoreSoFar(formatNumber(replay.score))}
      >
        <ResumeButton game={games[0]} />
        {games.length > 1
          ? <IconButton path={LIST_ICON} label={texts.unfinished} onClick={() => setListed(true)} />
          : (
            <IconButton
              path={ICONS.close}
              label={texts.discard}
              onClick={() => discardUnfinished(id)}
            />
          )}
      </Offer>
      {listed && (
        <Dialog title={texts.unfinished} onClose={() => setListed(false)}>
          <UnfinishedGames games={games} views={views} />
        </Dialog>
      )}
    </>
  );
}

/** One tap to an unfinished game, or else to the last one played, or else to a first one. */
export function CarryOn({ views }: { views: Views }): VNode {
  // From here on the player chooses: a game's card starts afresh.
  useLayoutEffect(() => setOwnGame(undefined), []);
  // The button does not wait for the database, which on a slow device takes a second to be made.
  const unfinished = useUnfinished() ?? [];
  const last = lastPlayed();

  function offer(): VNode {
    if (unfinished.length > 0) return <InterruptedGame games={unfinished} views={views} />;
    return last ? <LastGame setup={last} views={views} /> : <FirstGame views={views} />;
  }

  return <section class="carry-on">{offer()}</section>;
}
