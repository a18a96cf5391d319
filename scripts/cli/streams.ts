/** Of a line from a bot. */
export const MAX_LINE_LENGTH = 1000;

const encoder = new TextEncoder();

/** Writes a line to standard output, whole, before it returns. Throws `BrokenPipe` if nobody reads. */
export function print(line: string): void {
  const bytes = encoder.encode(`${line}\n`);
  for (let written = 0; written < bytes.length;) {
    written += Deno.stdout.writeSync(bytes.subarray(written));
  }
}

/** Like `print`, but signals are still heard while it waits for a reader that has stalled. */
export async function printTo(stream: typeof Deno.stdout, line: string): Promise<void> {
  const bytes = encoder.encode(`${line}\n`);
  for (let written = 0; written < bytes.length;) {
    written += await stream.write(bytes.subarray(written));
  }
}

/** The lines of a stream. One longer than the limit is cut just past it, and never held whole. */
export async function* linesOf(
  stream: ReadableStream<BufferSource>,
  signal?: AbortSignal,
): AsyncGenerator<string> {
  let unfinished = "";
  for await (const text of stream.pipeThrough(new TextDecoderStream(), { signal })) {
    const lines = (unfinished + text).split("\n").map((line) => line.slice(0, MAX_LINE_LENGTH + 1));
    unfinished = lines.pop()!;
    yield* lines;
  }
  if (unfinished) yield unfinished;
}
