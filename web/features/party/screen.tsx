import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { seatsOf } from "../../engine/setup.ts";
import { loadView } from "../../games/views.ts";
import { formatNumber } from "../../ui/format.ts";
import type { MatchSettings } from "../../ui/game/live.ts";
import { playLink, ROOM_LINK, settingsOf } from "../../ui/links.ts";
import { DeadEnd } from "../../ui/parts/dead_end.tsx";
import type { Route } from "../../ui/router.ts";
import { useOpened } from "../../ui/use_opened.ts";
import { MOST_PLAYERS } from "./input/seating.ts";
import { LONGEST_SHARED_SIDE } from "./options.ts";
import { PartyMatch } from "./party_match.ts";
import { PartyScreen } from "./party_screen.tsx";
import { partyScreenTexts } from "./texts.ts";

/** Why one device cannot play with these settings, if it cannot. */
function reasonAgainst(settings: MatchSettings): string | undefined {
  const { tooMany, tooLarge } = partyScreenTexts.value;
  const players = seatsOf(settings), size = Number(settings.options.size);
  if (players > MOST_PLAYERS) return tooMany(formatNumber(players), MOST_PLAYERS);
  if (players > 1 && size > LONGEST_SHARED_SIDE) {
    return tooLarge(formatNumber(size), LONGEST_SHARED_SIDE);
  }
}

function Opened({ settings }: { settings: MatchSettings }): VNode | null {
  const [error, setError] = useState<unknown>();
  const opened = useOpened(async () => {
    const [match, view] = await Promise.all([PartyMatch.open(settings), loadView(settings.mode)]);
    return { match, view, close: () => match.close() };
  }, setError);
  if (error) throw error;
  return opened ? <PartyScreen match={opened.match} view={opened.view} /> : null;
}

/** `#/play/party`: up to four people at one device. */
export function Screen({ route }: { route: Route }): VNode {
  const texts = partyScreenTexts.value;
  const settings = useMemo(() => settingsOf(route), [route]);
  const reason = reasonAgainst(settings);
  if (!reason) return <Opened settings={settings} />;
  const players = Math.min(seatsOf(settings), MOST_PLAYERS);
  return (
    <DeadEnd title={texts.needsRoom}>
      <p>{reason}</p>
      <a class="button primary" href={ROOM_LINK}>{texts.playInRoom}</a>
      <a class="button" href={playLink({ mode: settings.mode, options: { players } })}>
        {texts.playHere(players)}
      </a>
    </DeadEnd>
  );
}
