import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { openUnstarted } from "../../../engine/open.ts";
import { checkSetup } from "../../../engine/setup.ts";
import type { MatchSettings } from "../../../ui/game/live.ts";
import { Icon, IconButton, ICONS } from "../../../ui/parts/icon.tsx";
import { uiTexts } from "../../../ui/texts.ts";
import { MatchScreen, type PlayContext, playTexts } from "../../play/mod.ts";
import { roomTexts } from "../texts.ts";
import { RaceMatch } from "./race_match.ts";
import { LiveStandings, type RoundProps, RoundTools, TimeLeft } from "./round_parts.tsx";

/** What the race waits for from this player, or why it wants no more. */
function Prompt({ match, focusGame }: { match: RaceMatch; focusGame(): void }): VNode | null {
  const texts = roomTexts.value;
  const [stage, phase] = [match.stage.value, match.phase.value];
  const button = (label: string, act: (event: Event) => void): VNode => (
    <button type="button" class="button primary" onClick={(event) => (act(event), focusGame())}>
      {label}
    </button>
  );
  if (match.progress.value !== undefined) {
    return <progress aria-label={playTexts.value.making} value={match.progress.value} />;
  }
  if (stage === "after") return <p role="status">{texts.raceIsOver}</p>;
  if (match.countdown.value > 0) return <p role="timer">{texts.goesOnIn(match.countdown.value)}</p>;
  if (stage === "on" && phase === "ready") {
    return button(playTexts.value.start, ({ timeStamp }) => match.play(timeStamp));
  }
  if (phase !== "over") return null;
  return match.mayTryAgain
    ? button(texts.tryAgain, () => match.restart())
    : <p role="status">{texts.waitingForOthers}</p>;
}

function RacePanels({ context, ...props }: RoundProps & { context: PlayContext }): VNode {
  const { sheet, focusGame } = context;
  const match = context.match as RaceMatch;
  return (
    <>
      <p class="play-chip room-clock">
        <Icon path={ICONS.waiting} />
        <span class="quiet">{roomTexts.value.raceEndsIn}</span>
        <strong translate={false}>
          <TimeLeft present={props.present} />
        </strong>
      </p>
      <aside class="room-side">
        <LiveStandings {...props} />
        <div class="room-prompt">
          <Prompt match={match} focusGame={focusGame} />
        </div>
      </aside>
      <RoundTools {...props}>
        <IconButton
          path={ICONS.help}
          label={uiTexts.value.actions.help}
          onClick={() => sheet.value = "help"}
        />
        <IconButton
          path={ICONS.restart}
          label={uiTexts.value.actions.restart}
          disabled={!match.mayTryAgain}
          onClick={() => (match.restart(), focusGame())}
        />
      </RoundTools>
    </>
  );
}

/** A race is played on the ordinary play screen, on the room's seed and by the room's clock. */
export function RaceScreen(props: RoundProps): VNode {
  const { present } = props;
  const race = useMemo(() => {
    const { game: { mode, options }, seed } = present.round;
    return {
      settings: { ...checkSetup(mode, options), seed },
      variant: {
        open: async (settings: MatchSettings) =>
          new RaceMatch(await openUnstarted(settings), settings, present),
        Panels: (context: PlayContext) => <RacePanels {...props} context={context} />,
      },
    };
  }, []);
  return <MatchScreen {...race} />;
}
