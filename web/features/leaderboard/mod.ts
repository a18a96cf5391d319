// The shared leaderboard: reading it, and sending scores to it.

export { dailyLeaderboardLink } from "./choice.ts";
export { fetchEntry, fetchReplay, OutageError, RefusedError } from "./client.ts";
export { withRestored } from "./outbox.ts";
export { OutboxNotice } from "./outbox_notice.tsx";
export { changeOutbox, readOutbox } from "./outbox_store.ts";
export { RecordToBeat } from "./record_to_beat.tsx";
export { SendButton } from "./send_button.tsx";
export { startOutbox } from "./sender.ts";
export { Sending } from "./sending.tsx";
export { leaderboardTexts } from "./texts.ts";
