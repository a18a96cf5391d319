import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Replay } from "../../engine/replay/format.ts";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { canSend, Sending } from "../leaderboard/mod.ts";
import { NameField, useNaming } from "../scores/mod.ts";
import type { BotRun } from "./bot_run.ts";
import { labTexts } from "./texts.ts";

/** A game's length only sets how often a person may pause it. */
const PLAYED_MS = Infinity;

interface SendDialogProps {
  scoreId: string;
  replay: Replay;
  name: string;
  onClose(): void;
}

function SendDialog({ name, onClose, ...game }: SendDialogProps): VNode {
  const texts = labTexts.value;
  const naming = useNaming(game.scoreId, name);
  const field = useRef<HTMLInputElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const goOn = (): void => content.current!.querySelector<HTMLElement>("button, a")?.focus();
  return (
    <Dialog title={texts.send} onClose={onClose}>
      <p class="quiet">{texts.aboutSending}</p>
      <div class="naming lab-sending" ref={content}>
        <NameField naming={naming} label={texts.name} inputRef={field} onDone={goOn} />
        <Sending {...game} playedMs={PLAYED_MS} naming={naming} field={field} />
      </div>
    </Dialog>
  );
}

/** Offers a finished game to the bots' leaderboard, where this host has one that would rank it. */
export function SendScore({ run, name }: { run: BotRun; name: string }): VNode | null {
  const { game, roundId } = run;
  const [open, setOpen] = useState(false);
  const replay = useMemo(() => game.hasReplay && game.replay({ player: "bot" }), [roundId]);
  if (!replay || !canSend(replay, PLAYED_MS)) return null;
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon path={ICONS.send} /> {labTexts.value.send}
      </button>
      {open && (
        <SendDialog
          scoreId={roundId}
          replay={replay}
          name={name}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
