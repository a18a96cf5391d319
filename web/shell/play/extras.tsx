import type { VNode } from "preact";
import { OutboxSender } from "../boards/outbox_sender.tsx";
import { Splits } from "../replays/splits.tsx";
import { leaving } from "../router.ts";
import { Keeper } from "../scores/keeper.tsx";
import { Result } from "../scores/result.tsx";
import { ScoresSheet } from "../scores/scores_sheet.tsx";
import type { PlayContext } from "./context.ts";
import { HelpSheet } from "./help_sheet.tsx";
import { LeaveQuestion } from "./leave_question.tsx";
import { Lobby } from "./lobby.tsx";

/** The parts of the play screen that a game can start without. */
export function Extras(context: PlayContext): VNode {
  const { match, sheet } = context;
  return (
    <>
      {match.phase.value === "over" && <Result key={match.round.value} {...context} />}
      <Keeper {...context} />
      <Splits {...context} />
      <OutboxSender />
      <Lobby {...context} />
      {sheet.value === "help" && <HelpSheet {...context} />}
      {sheet.value === "scores" && <ScoresSheet {...context} />}
      {leaving.value && <LeaveQuestion />}
    </>
  );
}
