import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "vitest";
import { Interpreter } from "../../../web/features/lab/sandbox/interpreter.ts";
import { PATIENCE_MS } from "../../support/browser.ts";

const WASM = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");

export function openInterpreter() {
  return Interpreter.open(new Uint8Array(readFileSync(WASM)).buffer);
}

/** Opens the lab with the clock running, since its worker answers in real time. */
export async function openLab(browser, hash = "#/lab", settings = {}) {
  const visit = await browser.open(undefined, { realTime: true, ...settings });
  visit.eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS });
  await visit.go(hash);
  await visit.sees(editorOf(visit).getByText("move").first());
  return visit;
}

export const editorOf = ({ page }) => page.locator(".cm-content");

export async function write(visit, code) {
  await editorOf(visit).focus();
  await visit.press("Control+a");
  await visit.page.keyboard.insertText(code);
}

export const choose = ({ page }, name, label) =>
  page.getByRole("combobox", { name, exact: true }).selectOption({ label });

/** Runs at full speed, and gives the last state. */
export async function runToEnd(visit) {
  await choose(visit, "Speed", "Fastest");
  await visit.click("Run");
  await visit.reaches("over");
  return visit.state();
}
