// Puts one open page into any size and settings, which costs far less than opening another.

/** Waits until the browser has laid the page out, and the board has followed. */
export async function settle({ page }) {
  await page.evaluate(async () => {
    for (let pass = 0; pass < 2; pass++) {
      await new Promise((resolve) => {
        const observer = new ResizeObserver(() => (observer.disconnect(), afterFrame(resolve)));
        observer.observe(document.documentElement);
      });
    }
    for (const animation of document.getAnimations()) animation.finish();

    /** A message comes after the frame, and is not held back with the page's clock. */
    function afterFrame(resolve) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve();
      port2.postMessage(0);
    }
  });
}

/** Changes settings as another tab would. */
export function choose({ page }, settings) {
  return page.evaluate((settings) => {
    for (const [name, value] of Object.entries(settings)) {
      const key = `coil.1.${name}`;
      localStorage.setItem(key, JSON.stringify(value));
      dispatchEvent(new StorageEvent("storage", { key }));
    }
  }, settings);
}

export async function arrange(visit, { size, touch, hand, language, text, timer }) {
  const { page } = visit;
  const [width, height] = size.split("x").map(Number);
  await Promise.all([
    page.setViewportSize({ width, height }),
    choose(visit, { touch, "left-handed": hand === "left", language, timer }),
    page.evaluate((text) => document.documentElement.style.fontSize = text, text),
  ]);
  await visit.eventually(() => page.evaluate(() => document.documentElement.lang)).toBe(language);
  await settle(visit);
}

/** Lets a game that nobody steers run to its end. */
export async function runOut(visit) {
  while ((await visit.state()).phase !== "over") await visit.page.clock.fastForward(240);
}
