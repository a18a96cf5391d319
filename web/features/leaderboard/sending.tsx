import type { RefObject, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Replay } from "../../engine/replay/format.ts";
import { loadView } from "../../games/views.ts";
import { whyRefused } from "../../scores/admission.ts";
import {
  type CurrentEntry,
  fitForSharing,
  type Receipt,
  type SentScore,
} from "../../scores/api.ts";
import { isRankedScore } from "../../scores/ranking.ts";
import { formatNumber } from "../../ui/format.ts";
import { describeScore } from "../../ui/game/score_words.ts";
import { useLifetime, useLoaded } from "../../ui/hooks.ts";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import type { Naming } from "../scores/mod.ts";
import { leaderboardLink } from "./choice.ts";
import { fetchEntry, RefusedError } from "./client.ts";
import { MAX_UNSENT, unsentOf, type UnsentScore } from "./outbox.ts";
import { outbox } from "./outbox_store.ts";
import { SendBestsChoice } from "./send_bests.tsx";
import { dismissNotice, queueScore, sentScoreOf, withdrawScores } from "./sender.ts";
import { describeApiError, describeWait, isHeldUp } from "./sending_words.ts";
import { leaderboardTexts } from "./texts.ts";
import { WithdrawButton } from "./withdraw_button.tsx";

interface SendingProps {
  scoreId: string;
  replay: Replay;
  /** The game's length, without its pauses. */
  playedMs: number;
  naming: Naming;
  /** The field that shows `naming`. */
  field: RefObject<HTMLInputElement | null>;
}

/** One that was taken back and had not arrived is as good as never sent. */
export function unsentScoreOf(scoreId: string): UnsentScore | undefined {
  const unsent = unsentOf(outbox.value, scoreId);
  return unsent?.recheckAtMs ? undefined : unsent;
}

/** Whether this host has a leaderboard that would rank the game. */
export function canSend(replay: Replay, playedMs: number): boolean {
  return !!outbox.value.hasLeaderboard && isRankedScore(replay) &&
    !whyRefused(replay, playedMs, Date.now());
}

function Offer({ scoreId, replay, playedMs, naming, field }: SendingProps): VNode | null {
  const texts = leaderboardTexts.value;
  const fitted = useMemo(() => fitForSharing(replay), [replay]);
  const [full, setFull] = useState(false);
  if (!outbox.value.hasLeaderboard || !isRankedScore(replay)) return null;
  const code = whyRefused(replay, playedMs, Date.now());
  if (code) {
    const isRaced = code === "marked" && replay.daily && replay.marks!.includes("chosen-seed");
    // Practice is not ranked on the device either.
    const where = !replay.marks?.includes("practice") && texts.deviceOnly;
    return <small>{where} {isRaced ? texts.racedDaily : texts.refusals[code]}</small>;
  }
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
    ? [texts.mayHaveArrived]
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
  const { name, score, player, daily } = sent.receipt;
  const { mode, options } = props.replay;
  const entry = useCurrentEntry(sent.receipt);
  const view = useLoaded(() => loadView(mode), [mode]).value;
  if (entry === "gone") {
    return (
      <>
        <p class="quiet">{texts.gone}</p>
        <Offer {...props} />
      </>
    );
  }
  const best = entry?.best;
  return (
    <>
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
          {sent.own ? texts.enteredAs(name) : texts.enteredBefore(name)}{" "}
          {view && sent.own && best && best.score > score &&
            texts.rankOfBest(describeScore(view, { options, score: best.score }))}
        </p>
        <Icon path={ICONS.next} />
      </a>
      <div class="send-choices">
        <SendBestsChoice />
        {view && <WithdrawButton sent={sent} words={describeScore(view, { options, score })} />}
      </div>
    </>
  );
}

/** A double click on Send must not work what takes its place, such as the choice to send every best. */
function ignoreSecondClick(click: MouseEvent): void {
  if (click.detail < 2) return;
  click.preventDefault();
  click.stopPropagation();
}

/** Offers to send a game under the name in a field, and then shows what became of it. */
export function Sending(props: SendingProps): VNode {
  const [sent, unsent] = [sentScoreOf(props.scoreId), unsentScoreOf(props.scoreId)];
  return (
    <div class="sending" aria-live="polite" onClickCapture={ignoreSecondClick}>
      {unsent
        ? <Pending {...unsent} />
        : sent?.withdrawn
        ? <p class="quiet">{leaderboardTexts.value.withdrawn}</p>
        : sent
        ? <Entered sent={sent} {...props} />
        : <Offer {...props} />}
    </div>
  );
}
