import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Replay } from "../../../engine/replay/format.ts";
import { type Delivery, type Letter, MAX_LETTERS } from "../../../play/leaderboard/outbox.ts";
import { ledger } from "../../../play/leaderboard/outbox_store.ts";
import { discardLetter, postScore, startOutbox } from "../../../play/leaderboard/sender.ts";
import { fitForSharing } from "../../../scores/api.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Icon } from "../../parts/icon.tsx";
import { LATER_ICONS } from "../../parts/later_icons.ts";
import { NameForm } from "../scores/name_form.tsx";
import { leaderboardTexts } from "../../texts/en/leaderboard.ts";
import { menuTexts } from "../../texts/en/menu.ts";
import { formatNumber } from "../../texts/format.ts";
import { leaderboardLink } from "./choice.ts";
import { describeApiError, describeWait, isHeldUp, whyNotSend } from "./sending_words.ts";

interface SendProps {
  scoreId: string;
  replay: Replay;
}

function Offer({ scoreId, replay }: SendProps): VNode {
  const texts = leaderboardTexts.value;
  const obstacle = useMemo(() => whyNotSend(replay), [replay, texts]);
  const fitted = useMemo(() => fitForSharing(replay), [replay]);
  const [full, setFull] = useState(false);
  if (obstacle || !fitted) return <p>{obstacle}</p>;
  return (
    <>
      <p>{texts.sendAdvice}</p>
      {fitted !== replay && <p class="quiet">{texts.withoutHurrying}</p>}
      <NameForm
        submitLabel={texts.send}
        onName={async (name) => setFull(!await postScore(scoreId, { name, replay: fitted }))}
      />
      {full && <p class="warning">{texts.outboxFull(MAX_LETTERS)}</p>}
    </>
  );
}

function Pending({ letter, onClose }: { letter: Letter; onClose(): void }): VNode {
  const { scoreId, refusal } = letter;
  const texts = leaderboardTexts.value;
  return (
    <>
      <p class={refusal && "warning"}>{refusal ? describeApiError(refusal) : describeWait()}</p>
      {(refusal || isHeldUp()) && (
        <div class="actions">
          <button
            type="button"
            class="button"
            onClick={() => discardLetter(scoreId)}
          >
            {refusal ? texts.dismiss : texts.takeBack}
          </button>
          <button type="button" class="button primary" onClick={onClose}>
            {menuTexts.value.close}
          </button>
        </div>
      )}
    </>
  );
}

function Entered({ replay, delivery }: { replay: Replay; delivery: Delivery }): VNode {
  const texts = leaderboardTexts.value;
  const { rank, name, player, daily } = delivery.receipt;
  return (
    <>
      <p class="sent-rank">{texts.rank(formatNumber(rank))}</p>
      <p>{delivery.own ? texts.enteredAs(name) : texts.enteredBefore(name)}</p>
      <a
        class="button primary"
        href={leaderboardLink({ setup: replay, period: "all", player, daily })}
      >
        {texts.seeBoard}
      </a>
    </>
  );
}

/** Offers to send a game to the shared leaderboard, and then shows what became of it. */
export function SendButton({ scoreId, replay }: SendProps): VNode {
  const texts = leaderboardTexts.value;
  const [open, setOpen] = useState(false);
  const content = useRef<HTMLDivElement>(null);
  const letter = ledger.value.letters.find((each) => each.scoreId === scoreId);
  const delivery = ledger.value.deliveries.find((each) => each.scoreId === scoreId);
  const [path, label] = delivery
    ? [LATER_ICONS.sent, texts.rank(formatNumber(delivery.receipt.rank))]
    : letter?.refusal
    ? [LATER_ICONS.refused, texts.refused]
    : letter
    ? [LATER_ICONS.waiting, texts.waiting]
    : [LATER_ICONS.send, texts.send];

  useLayoutEffect(startOutbox, []);
  // What had the focus goes with each stage, and the keyboard must not be left outside the dialog.
  useLayoutEffect(() => {
    (content.current?.querySelector<HTMLElement>("input, a") ?? content.current)?.focus();
  }, [open, path]);

  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon path={path} /> {label}
      </button>
      {open && (
        <Dialog title={texts.sendTitle} onClose={() => setOpen(false)}>
          <div class="send-stage" ref={content} tabIndex={-1} aria-live="polite">
            {delivery
              ? <Entered replay={replay} delivery={delivery} />
              : letter
              ? <Pending letter={letter} onClose={() => setOpen(false)} />
              : <Offer scoreId={scoreId} replay={replay} />}
          </div>
        </Dialog>
      )}
    </>
  );
}
