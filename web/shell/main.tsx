import { render } from "preact";
import { App } from "./app.tsx";
import { startUp } from "./start_up.ts";
import { textsLoaded } from "./texts/section.ts";

const root = document.getElementById("app")!;
startUp(root);
textsLoaded().then(() => render(<App />, root));
