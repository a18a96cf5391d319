import type { VNode } from "preact";
import { OutboxNotice } from "../leaderboard/outbox_notice.tsx";
import { useLifetime } from "../../hooks.ts";
import { Timer } from "../racing/timer.tsx";
import { leaving } from "../../router.ts";
import { ResumeOffer } from "../unfinished/resume_offer.tsx";
import { Result } from "../result/result.tsx";
import { ScoresSheet } from "../scores/scores_sheet.tsx";
import { SettingsSheet } from "../settings/settings.tsx";
import { Comforts } from "./comforts.tsx";
import type { PlayContext } from "./context.ts";
import { HelpSheet } from "./help_sheet.tsx";
import { LeaveQuestion } from "./leave_question.tsx";
import { Lobby } from "./lobby.tsx";
import { MatchFeel } from "./match_feel.tsx";
import { markZoom } from "./page_zoom.ts";
import { UndoOffer } from "./undo_offer.tsx";

/** The parts of the play screen that a game can start without. */
export function Extras(context: PlayContext): VNode {
  const { match, sheet } = context;
  useLifetime(markZoom, []);
  return (
    <>
      {match.phase.value === "over" && <Result key={match.round.value} {...context} />}
      <Comforts {...context} />
      <MatchFeel {...context} />
      <ResumeOffer {...context} />
      <UndoOffer {...context} />
      <Timer {...context} />
      <OutboxNotice />
      <Lobby {...context} />
      {sheet.value === "help" && <HelpSheet {...context} />}
      {sheet.value === "scores" && <ScoresSheet {...context} />}
      {sheet.value === "settings" && <SettingsSheet onClose={() => sheet.value = undefined} />}
      {leaving.value && <LeaveQuestion {...context} />}
    </>
  );
}
