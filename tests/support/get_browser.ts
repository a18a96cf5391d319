import { ensureChromium } from "../../scripts/browser/chromium.ts";

// Once, before the test files, which would otherwise race to install it.
export default async function setup() {
  await ensureChromium();
}
