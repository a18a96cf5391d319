import type { RefObject, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Replay } from "../../engine/replay/format.ts";
import {
  type CurrentEntry,
  fitForSharing,
  type Receipt,
  type SentScore,
  whyUnranked,
} from "../../scores/api.ts";
import { isRankedScore } from "../../scores/ranking.ts";
import { formatNumber } from "../../ui/format.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import type { Naming } from "../scores/mod.ts";
import { leaderboardLink } from "./choice.ts";
import { fetchEntry, RefusedError } from "./client.ts";
import { MAX_UNSENT, type UnsentScore } from "./outbox.ts";
import { outbox } from "./outbox_store.ts";
import { dismissNotice, queueScore, sentScoreOf, withdrawScores } from "./sender.ts";
import { describeApiError, describeWait, isHeldUp } from "./sending_words.ts";
import { leaderboardTexts } from "./texts.ts";

interface SendingProps {
  scoreId: string;
  replay: Replay;
  naming: Naming;
  /** The field that shows `naming`. */
  field: RefObject<HTMLInputElement | null>;
}

export function unsentScoreOf(scoreId: string): UnsentScore | undefined {
  return outbox.value.unsent.find((each) => each.scoreId === scoreId);
}

/** Whether this host has a leaderboard that would rank the game. */
export function canSend(replay: Replay): boolean {
  return !!outbox.value.hasLeaderboard && isRankedScore(replay) && !whyUnranked(replay);
}

function Offer({ scoreId, replay, naming, field }: SendingProps): VNode | null {
  const texts = leaderboardTexts.value;
  const fitted = useMemo(() => fitForSharing(replay), [replay]);
  const [full, setFull] = useState(false);
  if (!canSend(replay)) return null;
  if (!fitted) return <small>{describeApiError({ code: "replay-too-long", error: "" })}</small>;

  async function send(): Promise<void> {
    const name = naming.require();
    if (name) setFull(!await queueScore(scoreId, { name, replay: fitted! }));
    else field.current!.focus();
  }

  return (
    <>
      <button type="button" class="button send" onClick={send}>
        <Icon path={ICONS.send} />
        <span>
          <span>{texts.sendTitle}</span> <small aria-hidden="true">{texts.sendAdvice}</small>
        </span>
      </button>
      {fitted !== replay && <small>{texts.evenlyPaced}</small>}
      {full && <p class="warning" role="alert">{texts.outboxFull(MAX_UNSENT)}</p>}
    </>
  );
}

function Pending({ scoreId, refusal, withdrawn }: UnsentScore): VNode {
  const texts = leaderboardTexts.value;
  const [words, action] = refusal
    ? [describeApiError(refusal), texts.dismiss]
    : withdrawn
    ? [texts.mayBeTooLate]
    : [describeWait(), isHeldUp() && texts.takeBack];
  return (
    <div class="send-status" data-refused={!!refusal}>
      <Icon path={refusal ? ICONS.refused : ICONS.waiting} />
      <p>{words}</p>
      {action && (
        <button
          type="button"
          class="button plain"
          onClick={() => refusal ? dismissNotice(scoreId) : withdrawScores([scoreId])}
        >
          {action}
        </button>
      )}
    </div>
  );
}

/** An entry as the server has it now, asked again whenever the player comes back to the page. */
function useCurrentEntry({ id, playedAt }: Receipt): CurrentEntry | "gone" | undefined {
  const [entry, setEntry] = useState<CurrentEntry | "gone">();
  useLifetime((signal) => {
    async function read(): Promise<void> {
      try {
        const found = await fetchEntry(id);
        // A server that starts afresh gives the same ids to other games.
        if (!signal.aborted) setEntry(found.playedAt === playedAt ? found : "gone");
      } catch (error) {
        const isGone = error instanceof RefusedError && error.refusal.code === "not-found";
        if (!signal.aborted) setEntry(isGone ? "gone" : undefined);
      }
    }
    read();
    for (const type of ["focus", "online"]) addEventListener(type, read, { signal });
  }, [id, playedAt]);
  return entry;
}

function Entered({ sent, ...props }: { sent: SentScore } & SendingProps): VNode {
  const texts = leaderboardTexts.value;
  const { name, player, daily } = sent.receipt;
  const entry = useCurrentEntry(sent.receipt);
  if (entry === "gone") {
    return (
      <>
        <p class="quiet">{texts.gone}</p>
        <Offer {...props} />
      </>
    );
  }
  const isTooLate = outbox.value.tooLate?.some(({ scoreId }) => scoreId === sent.scoreId);
  return (
    <a
      class="send-status"
      href={leaderboardLink({ setup: props.replay, period: "all", player, daily })}
    >
      <Icon path={ICONS.sent} />
      <p>
        <strong>
          {entry
            ? texts.rank(formatNumber(entry.rank), formatNumber(entry.total))
            : texts.seeLeaderboard}
        </strong>{" "}
        {isTooLate && `${texts.tooLate} `}
        {sent.own ? texts.enteredAs(name) : texts.enteredBefore(name)}
      </p>
      <Icon path={ICONS.next} />
    </a>
  );
}

/** Offers to send a game under the name in a field, and then shows what became of it. */
export function Sending(props: SendingProps): VNode {
  const [sent, unsent] = [sentScoreOf(props.scoreId), unsentScoreOf(props.scoreId)];
  return (
    <div class="sending" aria-live="polite">
      {unsent
        ? <Pending {...unsent} />
        : sent
        ? <Entered sent={sent} {...props} />
        : <Offer {...props} />}
    </div>
  );
}
