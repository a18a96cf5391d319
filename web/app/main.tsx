import { render } from "preact";
import { keepTranslated } from "../ui/language.ts";
import { App } from "./app.tsx";
import { startUp } from "./start_up.ts";

const root = document.getElementById("app")!;
startUp(root);
keepTranslated().then(() => render(<App />, root));
