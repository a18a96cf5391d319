const FIRST_PAGE_BYTES = 64;
const LARGEST_PAGE_BYTES = 2 ** 20;

interface Page {
  readonly bytes: Uint8Array;
  /** The most that any log has written in it. */
  written: number;
  /** The page that it follows, and how much of that. */
  readonly before?: readonly [Page, number];
}

/** Bytes that are only ever added to. Copies share what they have in common, so a copy costs nothing. */
export class ByteLog {
  constructor(
    private page: Page = { bytes: new Uint8Array(), written: 0 },
    /** Where this log ends in its last page. */
    public end = 0,
  ) {}

  copy(): ByteLog {
    return new ByteLog(this.page, this.end);
  }

  /** An array with room for `most` bytes from `end` on. Whoever writes there then calls `commit`. */
  reserve(most: number): Uint8Array {
    const { page, end } = this;
    const isLatest = page.written === end;
    if (isLatest && end + most <= page.bytes.length) return page.bytes;
    const size = isLatest ? Math.min(LARGEST_PAGE_BYTES, 2 * page.bytes.length) : 0;
    const bytes = new Uint8Array(Math.max(FIRST_PAGE_BYTES, size, most));
    this.page = { bytes, written: this.end = 0, before: [page, end] };
    return bytes;
  }

  commit(end: number): void {
    this.page.written = this.end = end;
  }

  read(): Uint8Array {
    const parts: Uint8Array[] = [];
    for (let at: Page["before"] = [this.page, this.end]; at; at = at[0].before) {
      parts.push(at[0].bytes.subarray(0, at[1]));
    }
    const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
    parts.reduce(
      (end, part) => (whole.set(part, end - part.length), end - part.length),
      whole.length,
    );
    return whole;
  }
}
