import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { dailyChallenge } from "../../../engine/daily.ts";
import { useLifetime, useLoaded } from "../../hooks.ts";
import { playLink } from "../../links.ts";
import { loadViews, type Views } from "../../parts/all_views.ts";
import { Icon, ICONS } from "../../parts/icon.tsx";
import { describeOptions } from "../../parts/option_words.ts";
import { Page } from "../../parts/page.tsx";
import { Problem } from "../../problem.tsx";
import { OPEN_REPLAY_LINK } from "../replays/addresses.ts";
import type { Route } from "../../router.ts";
import { leaderboardTexts } from "../../texts/en/leaderboard.ts";
import { menuTexts } from "../../texts/en/menu.ts";
import { replayTexts } from "../../texts/en/replays.ts";
import { choiceOf, type LeaderboardChoice, leaderboardLink } from "./choice.ts";
import { Picker } from "./picker.tsx";
import { OutboxNotice } from "./outbox_notice.tsx";
import { Standings } from "./standings.tsx";

function Heading({ choice, views }: { choice: LeaderboardChoice; views: Views }): VNode {
  const { daily } = choice;
  const setup = daily ? dailyChallenge(daily) : choice.setup;
  const texts = views[setup.mode].texts.value;
  return (
    <header>
      <div>
        <h2>{texts.name}</h2>
        <p class="quiet">{describeOptions(texts, setup)}</p>
      </div>
      <a class="button primary" href={playLink({ ...setup, daily })}>
        <Icon path={ICONS.play} /> {menuTexts.value.play}
      </a>
    </header>
  );
}

export function LeaderboardScreen({ route }: { route: Route }): VNode {
  const [choice, setChoice] = useState(() => choiceOf(route));
  const { value: views, error } = useLoaded(loadViews, []);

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

  if (error) return <Problem error={error} />;
  return (
    <Page title={menuTexts.value.leaderboard}>
      <OutboxNotice />
      {views && (
        <div class="leaderboard">
          <Picker choice={choice} views={views} change={change} />
          <section class="panel">
            <Heading choice={choice} views={views} />
            <Standings choice={choice} />
          </section>
          <p class="quiet leaderboard-footnote">
            {leaderboardTexts.value.whatIsProved}{" "}
            <a href={OPEN_REPLAY_LINK}>{replayTexts.value.openFile}</a>
          </p>
        </div>
      )}
    </Page>
  );
}
