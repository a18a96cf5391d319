// A plain script that runs before anything is drawn, so that no other theme shows first.

import { keepAppearanceShown } from "../ui/themes/show_appearance.ts";
import { preload } from "./preload.ts";

preload();
keepAppearanceShown();

// Browsers load no modules from disk, and a download may fail. The page then says what to do.
addEventListener("error", ({ target }) => {
  if (!(target instanceof HTMLScriptElement) || target.type !== "module") return;
  document.documentElement.dataset.failed = location.protocol === "file:" ? "disk" : "download";
}, { capture: true });
