// A plain script that runs before anything is drawn, so that no other theme shows first.

import { keepLooksShown } from "./theme/show_looks.ts";

keepLooksShown();

// Browsers load no modules from disk, so the page says what to do instead.
if (location.protocol === "file:") {
  onload = () => document.getElementById("from-disk")!.hidden = false;
}
