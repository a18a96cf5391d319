// The thread that reads submissions and plays their replays, while the main one goes on serving.

import type { CheckReply, CheckRequest } from "./check/pool.ts";
import { checkSubmission } from "./check/submission.ts";
import { asRefusal } from "./refusal.ts";
import { answerCalls } from "./threads.ts";

answerCalls<CheckRequest, CheckReply>(async ({ body, nowMs }) => {
  try {
    return await checkSubmission(body, nowMs);
  } catch (error) {
    const refusal = asRefusal(error);
    if (!refusal) throw error;
    return { code: refusal.code, error: refusal.message };
  }
});
