type RefusalReason = "link-damaged" | "link-newer" | "link-too-long" | "not-kept";

/** Why an address leads to no replay. What is wrong with a replay itself is a `CoilError`. */
export class ReplayRefusal extends Error {
  override name = "ReplayRefusal";

  constructor(readonly reason: RefusalReason, message: string) {
    super(message);
  }
}
