import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Replay } from "../../../engine/replay/format.ts";
import { lastName } from "../../../play/storage/last_name.ts";
import { scoreById } from "../../../play/storage/scores.ts";
import { useLoaded } from "../../hooks.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Icon } from "../../parts/icon.tsx";
import { LATER_ICONS } from "../../parts/later_icons.ts";
import { leaderboardTexts } from "../../texts/en/leaderboard.ts";
import { scoreTexts } from "../../texts/en/scores.ts";
import { NameField, useNaming } from "../scores/name_field.tsx";
import { canSend, Sending, sentScoreOf, unsentScoreOf } from "./sending.tsx";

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
          label={scoreTexts.value.yourName}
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
        <Icon path={LATER_ICONS[stage]} /> {leaderboardTexts.value[stage]}
      </button>
      {open && <SendDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
