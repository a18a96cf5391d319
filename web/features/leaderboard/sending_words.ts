import { type ApiError, SHARED_REPLAY_LIMITS } from "../../scores/api.ts";
import { formatDate, formatNumber } from "../../ui/format.ts";
import { OutageError, RefusedError } from "./client.ts";
import { outbox, outboxIsDurable } from "./outbox_store.ts";
import { leaderboardTexts } from "./texts.ts";

/** A code from a newer server has no translation, so its own sentence stands in. */
export function describeApiError({ code, error }: ApiError): string {
  const { refusals, tooLong } = leaderboardTexts.value;
  const { steps, bytes } = SHARED_REPLAY_LIMITS;
  if (code === "replay-too-long") return tooLong(formatNumber(steps), bytes / 1024);
  const kind = code.startsWith("name-") ? "name" : code;
  return Object.keys(refusals).includes(kind) ? refusals[kind as keyof typeof refusals] : error;
}

/** Why a request came to nothing. */
export function describeFailure(error: unknown): string {
  if (error instanceof RefusedError) return describeApiError(error.refusal);
  return leaderboardTexts.value
    .outages[error instanceof OutageError ? error.outage : "unreachable"];
}

/** Whether the scores that wait are held up by anything but their turn. */
export function isHeldUp(): boolean {
  return outbox.value.failures > 0;
}

/** Why scores wait, and what will become of them. */
export function describeWait(): string {
  const texts = leaderboardTexts.value;
  const { hold } = outbox.value;
  if (!hold || hold.cause === "sending") return texts.sending;
  const prospect = hold.cause === "busy"
    ? texts.nextTry(formatDate(hold.untilMs, { timeStyle: "medium" }))
    : texts.willSend;
  return [texts.outages[hold.cause], prospect, !outboxIsDurable.value && texts.keepOpen]
    .filter(Boolean).join(" ");
}
