import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Replay } from "../../../engine/replay/format.ts";
import { MAX_UNSENT, type SentScore, type UnsentScore } from "../../../play/leaderboard/outbox.ts";
import { outbox } from "../../../play/leaderboard/outbox_store.ts";
import { discardUnsent, queueScore, startOutbox } from "../../../play/leaderboard/sender.ts";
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
        onName={async (name) => setFull(!await queueScore(scoreId, { name, replay: fitted }))}
      />
      {full && <p class="warning">{texts.outboxFull(MAX_UNSENT)}</p>}
    </>
  );
}

function Pending({ unsent, onClose }: { unsent: UnsentScore; onClose(): void }): VNode {
  const { scoreId, refusal } = unsent;
  const texts = leaderboardTexts.value;
  return (
    <>
      <p class={refusal && "warning"}>{refusal ? describeApiError(refusal) : describeWait()}</p>
      {(refusal || isHeldUp()) && (
        <div class="actions">
          <button
            type="button"
            class="button"
            onClick={() => discardUnsent(scoreId)}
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

function Entered({ replay, sent }: { replay: Replay; sent: SentScore }): VNode {
  const texts = leaderboardTexts.value;
  const { rank, name, player, daily } = sent.receipt;
  return (
    <>
      <p class="sent-rank">{texts.rank(formatNumber(rank))}</p>
      <p>{sent.own ? texts.enteredAs(name) : texts.enteredBefore(name)}</p>
      <a
        class="button primary"
        href={leaderboardLink({ setup: replay, period: "all", player, daily })}
      >
        {texts.seeLeaderboard}
      </a>
    </>
  );
}

/** How far sending has come: as the button shows it, and as its dialog does. */
function stageOf(
  { scoreId, replay }: SendProps,
  close: () => void,
): { icon: string; label: string; body: VNode } {
  const texts = leaderboardTexts.value;
  const sent = outbox.value.sent.find((each) => each.scoreId === scoreId);
  if (sent) {
    const label = texts.rank(formatNumber(sent.receipt.rank));
    return { icon: LATER_ICONS.sent, label, body: <Entered replay={replay} sent={sent} /> };
  }
  const unsent = outbox.value.unsent.find((each) => each.scoreId === scoreId);
  if (unsent) {
    const state = unsent.refusal ? "refused" : "waiting";
    const body = <Pending unsent={unsent} onClose={close} />;
    return { icon: LATER_ICONS[state], label: texts[state], body };
  }
  const body = <Offer scoreId={scoreId} replay={replay} />;
  return { icon: LATER_ICONS.send, label: texts.send, body };
}

/** Offers to send a game to the shared leaderboard, and then shows what became of it. */
export function SendButton(props: SendProps): VNode {
  const texts = leaderboardTexts.value;
  const [open, setOpen] = useState(false);
  const content = useRef<HTMLDivElement>(null);
  const close = (): void => setOpen(false);
  const { icon, label, body } = stageOf(props, close);

  useLayoutEffect(startOutbox, []);
  // What had the focus goes with each stage, and the keyboard must not be left outside the dialog.
  useLayoutEffect(() => {
    (content.current?.querySelector<HTMLElement>("input, a") ?? content.current)?.focus();
  }, [open, icon]);

  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon path={icon} /> {label}
      </button>
      {open && (
        <Dialog title={texts.sendTitle} onClose={close}>
          <div class="send-stage" ref={content} tabIndex={-1} aria-live="polite">
            {body}
          </div>
        </Dialog>
      )}
    </>
  );
}
