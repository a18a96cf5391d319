import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Replay } from "../../engine/replay/format.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { lastName, NameField, scoreById, useNaming } from "../scores/mod.ts";
import { sentScoreOf } from "./sender.ts";
import { canSend, Sending, unsentScoreOf } from "./sending.tsx";
import { leaderboardTexts } from "./texts.ts";

interface SendProps {
  scoreId: string;
  replay: Replay;
}

function SendDialog({ onClose, ...game }: SendProps & { onClose(): void }): VNode {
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

/** Opens the sending of a game that this device keeps. It is not shown if there is nothing to send. */
export function SendButton(props: SendProps): VNode | null {
  const { scoreId, replay } = props;
  const [open, setOpen] = useState(false);
  const score = useLoaded(() => scoreById(scoreId), [scoreId]).value;
  const unsent = unsentScoreOf(scoreId);
  const stage = unsent
    ? (unsent.refusal ? "refused" : "waiting")
    : sentScoreOf(scoreId)
    ? "sent"
    : "send";
  if (stage === "send" && (!score || score.unfinished || !canSend(replay))) return null;
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon path={ICONS[stage]} /> {leaderboardTexts.value[stage]}
      </button>
      {open && <SendDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
