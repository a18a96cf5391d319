// The shared leaderboard, as far as a game needs it: asking its server, and sending scores to it.
// Its own screen is the feature `leaderboard_screen`.

export {
  dailyLeaderboardLink,
  type LeaderboardChoice,
  leaderboardLink,
  leaderboardQuery,
} from "./choice.ts";
export {
  ask,
  fetchEntry,
  fetchLeaderboard,
  OutageError,
  RefusedError,
  withBearerKey,
} from "./client.ts";
export { leaderboardKeyOf, type Outbox } from "./outbox.ts";
export { OutboxNotice } from "./outbox_notice.tsx";
export { changeOutbox, outbox, readOutbox } from "./outbox_store.ts";
export { leaderboardOpened, RecordToBeat } from "./record_to_beat.tsx";
export { SendBestsChoice, sendIfBest } from "./send_bests.tsx";
export { SendButton } from "./send_button.tsx";
export { retryNow, startOutbox } from "./sender.ts";
export { canSend, Sending } from "./sending.tsx";
export { describeFailure } from "./sending_words.ts";
export { leaderboardTexts } from "./texts.ts";
export { UnrankedRace, Veil } from "./veil.tsx";
export { WithdrawButton } from "./withdraw_button.tsx";
