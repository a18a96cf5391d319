// Finds or gets a Chromium, for the tests, the benchmarks and the pictures.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { inProject } from "../build/paths.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** Chromium without its windows and services. It opens a page in half the time. */
const SHELL = "chromium-headless-shell";

const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe",
];

/** The path of the first of these programs that is on the PATH. */
export function findOnPath(names: string[]): string | undefined {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function findChromium(): string | undefined {
  return Deno.env.get("CHROME_PATH") ?? findOnPath(NAMES) ??
    [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

async function run(command: string, ...args: string[]): Promise<void> {
  await new Deno.Command(command, { args, env: { DEBIAN_FRONTEND: "noninteractive" } }).spawn()
    .status;
}

/** An installed Chrome or Chromium, or else one that this installs. */
export async function ensureChromium(): Promise<string> {
  if (!findChromium() && Deno.uid() === 0 && findOnPath(["apt-get"])) {
    await run("apt-get", "update", "-qq");
    await run("apt-get", "install", "-y", "-qq", "chromium", SHELL);
  }
  if (!findChromium()) {
    const playwright = inProject("node_modules/playwright-core/cli.js");
    await run(Deno.execPath(), "run", "-A", playwright, "install", "chromium", "--no-shell");
  }
  const path = findChromium();
  if (path) return path;
  const command = Deno.build.os === "darwin"
    ? "brew install --cask google-chrome"
    : "sudo apt-get install chromium";
  throw new Error(`No Chrome or Chromium was found, and none could be fetched. Run: ${command}`);
}

/** For tests. Benchmarks and pictures take the whole browser, as players do. */
export async function launchLightChromium(args: string[] = []): Promise<Browser> {
  const executablePath = Deno.env.get("CHROME_PATH") ?? findOnPath([SHELL]) ??
    await ensureChromium();
  return chromium.launch({ executablePath, args });
}

export async function launchChromium(args: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: await ensureChromium(), args });
}
