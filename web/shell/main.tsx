import { effect } from "@preact/signals";
import { render } from "preact";
import { learnKeyNames } from "../play/input/key_names.ts";
import { App } from "./app.tsx";
import { keepForOffline } from "./offline/offline.ts";
import { startRouter } from "./router.ts";
import { language, textsLoaded } from "./texts/section.ts";

startRouter();
learnKeyNames();
keepForOffline();
addEventListener(
  "gamepadconnected",
  async () => (await import("./gamepad/mod.ts")).startGamepads(),
  { once: true },
);
effect(() => void (document.documentElement.lang = language.value));
textsLoaded().then(() => render(<App />, document.getElementById("app")!));
