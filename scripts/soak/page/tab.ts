import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import type { CDPSession, Page } from "playwright-core";
import { launchChromium } from "../../browser/chromium.ts";
import { inProject } from "../../build/paths.ts";
import { PATIENCE_MS } from "../wait.ts";

/** What Chromium writes in the console as errors, each followed by where it arose. */
const HARMLESS = [
  // A resumed game is left before anything was pressed.
  /^Blocked attempt to show a 'beforeunload' confirmation panel/,
  // That is how the page learns that a server has rooms, and that a code is wrong.
  /^Failed to load resource: .* 404 .*\/api\/rooms(\/\w+)?\)$/,
  // The event below tells of the same, and of whether a script did it.
  /^Applying inline style violates/,
];

export interface Tab extends AsyncDisposable {
  readonly page: Page;
  readonly cdp: CDPSession;
  /** The server's. */
  readonly url: string;
  readonly hash: string;
  /** What has gone wrong, and has yet to be reported. */
  readonly faults: string[];
  /** Loads the home screen anew. What is stored stays. */
  startOver(): Promise<void>;
}

/** Runs `coil serve` on loopback with an empty database, until `stack` is disposed of. */
async function serve(stack: AsyncDisposableStack): Promise<string> {
  const folder = stack.adopt(
    Deno.makeTempDirSync({ prefix: "coil-soak-" }),
    (path) => Deno.removeSync(path, { recursive: true }),
  );
  const coil = ["run", "-A", "--quiet", inProject("scripts/cli/main.ts")];
  const args = [...coil, "serve", "--port", "0", "--db", join(folder, "scores.sqlite")];
  const server = new Deno.Command(Deno.execPath(), { args, stdout: "piped", stderr: "null" });
  const input = Readable.from(stack.use(server.spawn()).stdout);
  for await (const url of createInterface({ input })) return url;
  throw new Error("coil serve did not start; run it by hand to see why");
}

async function collectFaults(page: Page): Promise<string[]> {
  const faults: string[] = [];
  page.on("crash", () => faults.push("the tab crashed"));
  page.on("pageerror", (error) => faults.push(`uncaught: ${error.stack ?? error.message}`));
  page.on("console", (message) => {
    const line = `${message.text()} (${message.location().url})`;
    if (message.type() !== "error" || HARMLESS.some((pattern) => pattern.test(line))) return;
    faults.push(`console: ${line}`);
  });
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI, sourceFile }) => {
      // Chromium itself tries to keep the colours of code that is typed over.
      if (violatedDirective === "style-src-attr" && !sourceFile.endsWith(".js")) return;
      console.error(`content security: ${violatedDirective} blocked ${blockedURI}`);
    })
  );
  return faults;
}

/** Agrees to leave, and offers any file that the page asks for the last one that it saved. */
function answerBrowserDialogs(page: Page): void {
  let saved: string | undefined;
  // The page may be gone before the answer arrives.
  const ignore = (): void => {};
  page.on("dialog", (dialog) => dialog.accept().catch(ignore));
  page.on("download", (download) => download.path().then((path) => saved = path, ignore));
  page.on("filechooser", (chooser) => chooser.setFiles(saved ?? []).catch(ignore));
}

/** The home screen in a new profile, with a mouse, keys and touch. */
export async function openTab(): Promise<Tab> {
  await using stack = new AsyncDisposableStack();
  const url = await serve(stack);
  const browser = stack.adopt(await launchChromium(), (each) => each.close());
  const page = await browser.newPage({ viewport: { width: 390, height: 700 }, hasTouch: true });
  page.setDefaultTimeout(PATIENCE_MS);
  answerBrowserDialogs(page);
  const faults = await collectFaults(page);
  const cdp = await page.context().newCDPSession(page);
  await page.goto(url);
  const owned = stack.move();
  return {
    page,
    cdp,
    url,
    faults,
    get hash() {
      return new URL(page.url()).hash;
    },
    async startOver() {
      await page.goto("about:blank");
      await page.goto(url);
    },
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  };
}
