/** The pings that count: about a quarter of a minute's. */
const MOST_SAMPLES = 16;
/** A sample this far from what the others allow shows that one of the clocks has jumped. */
const JUMP_MS = 200;

interface Sample {
  readonly roundTripMs: number;
  /** The server's time at a ping's arrival, less the time here at which it left. */
  readonly arrivalMs: number;
}

function percentile(values: number[], share: number): number {
  return values.sort((a, b) => a - b)[Math.floor(share * (values.length - 1) + 0.5)];
}

/** What pings tell of the server's clock and of the way there. Times here are `performance.now()`'s. */
export class ServerClock {
  /** The usual one. */
  roundTripMs = 0;
  /** By how much a slow way to the server exceeds the usual one. */
  jitterMs = 0;
  /** Added to the time here, it gives the server's. */
  offsetMs = 0;
  /** Added to the time here, it gives the server's by which nearly any message sent now has arrived. */
  deliveryMs = 0;
  #samples: Sample[] = [];

  get isSet(): boolean {
    return this.#samples.length > 0;
  }

  note(sentAtMs: number, serverMs: number, nowMs: number): void {
    const sample = { roundTripMs: nowMs - sentAtMs, arrivalMs: serverMs - sentAtMs };
    // A sleeping phone's clock stands still.
    const hasJumped = this.offsetMs > sample.arrivalMs + JUMP_MS ||
      this.offsetMs < serverMs - nowMs - JUMP_MS;
    const samples = this.#samples = [...hasJumped ? [] : this.#samples, sample].slice(
      -MOST_SAMPLES,
    );

    const quickest = samples.reduce((a, b) => b.roundTripMs < a.roundTripMs ? b : a);
    const arrivals = samples.map(({ arrivalMs }) => arrivalMs);
    const usualMs = percentile(arrivals, 0.5);
    this.roundTripMs = percentile(samples.map(({ roundTripMs }) => roundTripMs), 0.5);
    this.jitterMs = percentile(arrivals, 0.85) - usualMs;
    this.offsetMs = quickest.arrivalMs - quickest.roundTripMs / 2;
    this.deliveryMs = usualMs + 2 * this.jitterMs;
  }
}
