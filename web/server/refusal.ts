import { CoilError } from "../engine/binding/errors.ts";
import { type ApiErrorCode, ERROR_STATUSES } from "../scores/api.ts";

/** An answer that is not a success. Its message is meant for the client, and its cause for the log. */
export class Refusal extends Error {
  readonly retryAfterS?: number;

  constructor(
    readonly code: ApiErrorCode,
    message: string,
    details: { retryAfterS?: number; cause?: unknown } = {},
  ) {
    super(message, details);
    this.retryAfterS = details.retryAfterS;
  }
}

export function busy(reason: string): Refusal {
  return new Refusal("busy", `${reason}; try again later`, { retryAfterS: 5 });
}

/** Runs the engine's checks on a part of a request, and refuses what fails with the code `request`. */
export function checkRequest<Checked>(check: () => Checked): Checked {
  try {
    return check();
  } catch (error) {
    throw error instanceof CoilError ? new Refusal("request", error.message) : error;
  }
}

/** The refusal that an error stands for, or nothing if it is a fault of the server's own. */
export function asRefusal(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error instanceof CoilError && error.code in ERROR_STATUSES) {
    return new Refusal(error.code as ApiErrorCode, error.message);
  }
}
