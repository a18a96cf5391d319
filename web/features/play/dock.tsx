import type { VNode } from "preact";
import { OutboxNotice, UnrankedRace } from "../leaderboard/mod.ts";
import type { PlayContext } from "./context.ts";
import { Lobby } from "./lobby.tsx";
import { Prompt } from "./prompt.tsx";
import { Result } from "./result/result.tsx";
import { UndoOffer } from "./undo_offer.tsx";
import { ResumeOffer } from "./unfinished/resume_offer.tsx";

/** What the dock holds, by which the styles give it room. */
export function dockSize(
  { match, inLobby, resultAway }: Omit<PlayContext, "surface">,
): "none" | "prompt" | "lobby" | "result" {
  if (match.running) return "none";
  if (match.phase.value === "over") return resultAway.value ? "prompt" : "result";
  return match.phase.value === "ready" && inLobby.value ? "lobby" : "prompt";
}

/** The one place for panels. It takes its room from the board, so it never covers any of it. */
export function Dock(context: PlayContext): VNode {
  const { match } = context;
  return (
    <>
      <div class="dock">
        <OutboxNotice />
        <UnrankedRace match={match} />
        <ResumeOffer {...context} />
        <UndoOffer {...context} />
        {match.phase.value === "over" && <Result key={match.round.value} {...context} />}
        <Lobby {...context} />
        <Prompt {...context} />
      </div>
      {match.countdown.value > 0 && <p class="countdown" role="timer">{match.countdown}</p>}
    </>
  );
}
