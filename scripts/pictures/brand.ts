// Pictures made from the logo, web/app/public/icon.svg.

import { Buffer } from "node:buffer";
import type { Browser, ViewportSize } from "playwright-core";
import { inProject } from "../build/paths.ts";

const LOGO = Deno.readTextFileSync(inProject("web/app/public/icon.svg"));
const TOKENS = Deno.readTextFileSync(inProject("web/ui/styles/1_tokens.css"));
const LOGO_GROUND = /fill="(#\w+)"/.exec(LOGO)![1];

async function draw(
  browser: Browser,
  viewport: ViewportSize,
  styles: string,
  body: string,
): Promise<Uint8Array> {
  const page = await browser.newPage({ viewport });
  const base = "* { margin: 0 } svg { display: block }";
  await page.setContent(`<!DOCTYPE html><style>${base} ${styles}</style>${body}`);
  return page.screenshot({ omitBackground: true });
}

/** A full icon is for systems that cut a shape of their own, and keeps the snake well inside. */
export function drawIcon(
  browser: Browser,
  sidePx: number,
  shape: "rounded" | "full",
): Promise<Uint8Array> {
  const styles = shape === "full" ? `body { background: ${LOGO_GROUND}; padding: 9% }` : "";
  return draw(browser, { width: sidePx, height: sidePx }, styles, LOGO);
}

/** The size that sites expect of a link's preview, with a picture of a board beside the name. */
export function drawPreview(browser: Browser, board: Uint8Array): Promise<Uint8Array> {
  const styles = `${TOKENS}
    main { position: fixed; inset: 0; display: grid; grid-template-columns: 392px auto; gap: 24px;
      align-items: center; padding-left: 56px; background: var(--page); color: var(--ink);
      font: 500 32px / 1.3 var(--font) }
    h1 { display: flex; gap: 22px; align-items: center; margin-bottom: 28px;
      font: 800 116px / 1 var(--font); letter-spacing: -0.04em }
    svg { width: 120px }
    img { width: 680px; border-radius: 20px }`;
  const body = `<main data-theme="dark">
    <div><h1>${LOGO} Coil</h1><p>Twelve snake and lander games that stay exact at any speed.</p></div>
    <img src="data:image/png;base64,${Buffer.from(board).toString("base64")}">
  </main>`;
  return draw(browser, { width: 1200, height: 630 }, styles, body);
}
