import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Replay } from "../../engine/replay/format.ts";
import type { Score } from "../../scores/ranking.ts";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { lastName, NameField, useNaming } from "../scores/mod.ts";
import { sentScoreOf } from "./sender.ts";
import { canSend, Sending, unsentScoreOf } from "./sending.tsx";
import { leaderboardTexts } from "./texts.ts";

interface SendProps {
  scoreId: string;
  replay: Replay;
  playedMs: number;
  onClose(): void;
}

function SendDialog({ onClose, ...game }: SendProps): VNode {
  const naming = useNaming(game.scoreId, lastName.peek(), (name) => lastName.value = name);
  const field = useRef<HTMLInputElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const goOn = (): void => content.current!.querySelector<HTMLElement>("button, a")?.focus();
  return (
    <Dialog title={leaderboardTexts.value.sendTitle} onClose={onClose}>
      <div class="naming" ref={content}>
        <NameField
          naming={naming}
          label={leaderboardTexts.value.yourName}
          inputRef={field}
          onDone={goOn}
        />
        <Sending {...game} naming={naming} field={field} />
      </div>
    </Dialog>
  );
}

function stageOf(scoreId: string): "send" | "waiting" | "refused" | "sent" {
  const unsent = unsentScoreOf(scoreId);
  if (unsent) return unsent.refusal ? "refused" : "waiting";
  return sentScoreOf(scoreId) ? "sent" : "send";
}

/** Opens the sending of a game that this device keeps. It is not shown if there is nothing to send. */
export function SendButton(
  { score, ...game }: { score: Score; replay: Replay; playedMs: number },
): VNode | null {
  const [open, setOpen] = useState(false);
  const stage = stageOf(score.id);
  if (!open && sentScoreOf(score.id)?.withdrawn) return null;
  if (stage === "send" && (score.unfinished || !canSend(game.replay, game.playedMs))) return null;
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon path={ICONS[stage]} /> {leaderboardTexts.value[stage]}
      </button>
      {open && <SendDialog scoreId={score.id} {...game} onClose={() => setOpen(false)} />}
    </>
  );
}
