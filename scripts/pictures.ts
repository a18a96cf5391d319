// Makes the icons, the preview for shared links and the README's pictures, from the built game.

import { launchChromium } from "./browser/chromium.ts";
import { startStaticHost } from "./browser/static_host.ts";
import { inProject } from "./build/paths.ts";
import { drawIcon, drawPreview } from "./pictures/brand.ts";
import { filmGames } from "./pictures/film.ts";
import { photographClassic, photographGames } from "./pictures/game.ts";

const host = startStaticHost();
const browser = await launchChromium();
try {
  const board = await photographClassic(browser, host.url);
  const pictures = {
    "docs/pictures/hero.gif": await filmGames(browser, host.url),
    "docs/pictures/games.png": await photographGames(browser, host.url),
    "web/app/public/preview.png": await drawPreview(browser, board),
    "web/app/public/icon-192.png": await drawIcon(browser, 192, "rounded"),
    "web/app/public/icon-512.png": await drawIcon(browser, 512, "rounded"),
    "web/app/public/icon-full.png": await drawIcon(browser, 512, "full"),
  };
  Deno.mkdirSync(inProject("docs/pictures"), { recursive: true });
  for (const [path, bytes] of Object.entries(pictures)) {
    Deno.writeFileSync(inProject(path), bytes);
    console.log(`${path}: ${Math.ceil(bytes.length / 1000)} KB`);
  }
} finally {
  await browser.close();
  await host.stop();
}
