import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { dailyChallenge } from "../../engine/daily.ts";
import type { Setup } from "../../engine/setup.ts";
import { loadViews, type Views } from "../../games/views.ts";
import { useLifetime, useLoaded } from "../../ui/hooks.ts";
import { OPEN_REPLAY_LINK, playLink } from "../../ui/links.ts";
import { describeOptions } from "../../ui/options/option_words.ts";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { Page } from "../../ui/parts/page.tsx";
import type { Route } from "../../ui/router.ts";
import { uiTexts } from "../../ui/texts.ts";
import {
  type LeaderboardChoice,
  leaderboardLink,
  leaderboardOpened,
  leaderboardTexts,
  OutboxNotice,
  SendBestsChoice,
} from "../leaderboard/mod.ts";
import { ActiveBoards } from "./active_boards.tsx";
import { choiceOf } from "./choice_of_route.ts";
import { Picker } from "./picker.tsx";
import { Leaderboard } from "./leaderboard.tsx";
import { leaderboardScreenTexts } from "./texts.ts";
import { useLeaderboard } from "./use_leaderboard.ts";

function rankedOn({ daily, setup }: LeaderboardChoice): Setup {
  return daily ? dailyChallenge(daily) : setup;
}

function Heading({ choice, views }: { choice: LeaderboardChoice; views: Views }): VNode {
  const { daily } = choice;
  const setup = rankedOn(choice);
  const texts = views[setup.mode].texts.value;
  return (
    <header class="spread">
      <div>
        <h2>{texts.name}</h2>
        <p class="quiet">{describeOptions(texts, setup)}</p>
      </div>
      <a class="button primary" href={playLink({ ...setup, daily })}>
        <Icon path={ICONS.play} /> {uiTexts.value.play}
      </a>
    </header>
  );
}

export function Screen({ route }: { route: Route }): VNode {
  const [choice, setChoice] = useState(() => choiceOf(route));
  const reading = useLeaderboard(choice);
  const { value: views, error } = useLoaded(loadViews, []);
  useLifetime(() => leaderboardOpened.value = true, []);

  // The router is not told: it would draw the screen anew, and the focus would be lost.
  function change(part: Partial<LeaderboardChoice>): void {
    const changed = { ...choice, ...part };
    history.replaceState(history.state, "", leaderboardLink(changed));
    setChoice(changed);
  }

  // The router still holds the address at which the screen opened, and so ignores a link back to it.
  useLifetime((signal) => {
    const reset = (): void => void (location.hash === route.hash && setChoice(choiceOf(route)));
    addEventListener("hashchange", reset, { signal });
  }, [route]);

  if (error) throw error;
  // An address that names a leaderboard shows that one first.
  const isFirstPage = !route.subject && !route.query.has("daily");
  const active = views && (
    <ActiveBoards choice={choice} page={reading.page} views={views} change={change} />
  );
  return (
    <Page title={uiTexts.value.leaderboard}>
      <OutboxNotice />
      {views && (
        <div class="leaderboard">
          {isFirstPage && active}
          <Picker choice={choice} views={views} change={change} />
          <section class="panel">
            <Heading choice={choice} views={views} />
            <Leaderboard choice={choice} reading={reading} view={views[rankedOn(choice).mode]} />
          </section>
          <div class="leaderboard-footnote">
            <SendBestsChoice />
            <p class="quiet">
              {leaderboardScreenTexts.value.whatIsProved}{" "}
              <a href={OPEN_REPLAY_LINK}>{leaderboardTexts.value.openFile}</a>
            </p>
          </div>
          {!isFirstPage && active}
        </div>
      )}
    </Page>
  );
}
