import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CoilError } from "../engine/binding/errors.ts";
import { type Mode, MODES } from "../engine/catalog.ts";
import { loadView } from "../games/views.ts";
import type { View } from "../ui/game/view.ts";
import { useLoaded } from "../ui/hooks.ts";
import { HOME_LINK } from "../ui/links.ts";
import { describeRefusal } from "../ui/options/refusal_words.ts";
import { uiTexts } from "../ui/texts.ts";
import { appTexts } from "./texts.ts";

/** Reloads, unless that would leave the player with the browser's error page. Says whether it did. */
export async function reloadIfReachable(): Promise<boolean> {
  const answer = await fetch("./", { cache: "no-cache" }).catch(() => undefined);
  if (answer?.ok) location.reload();
  return !!answer?.ok;
}

function explain(error: unknown, mode?: Mode, view?: View): [title: string, advice: string] {
  const texts = appTexts.value;
  if (!(error instanceof CoilError)) return [texts.failed, texts.failedAdvice];
  if (error.code === "no-wasm") return [texts.noWasm, texts.noWasmAdvice];
  if (error.code === "no-memory") return [texts.noMemory, texts.noMemoryAdvice];
  const advice = view?.describeFault?.(error) ?? describeRefusal(error, mode, view?.texts.value);
  return [uiTexts.value.badLink, advice];
}

interface ProblemProps {
  error: unknown;
  /** The address's. If it is a game, options go by that game's words. */
  subject?: string;
}

/** Says in plain words why a screen cannot be shown, and offers a way on. */
export function Problem({ error, subject }: ProblemProps): VNode {
  const mode = MODES.find((mode) => mode === subject);
  const view = useLoaded(async () => mode && await loadView(mode), [mode]).value;
  const [title, advice] = explain(error, mode, view);
  const texts = appTexts.value;
  const isDownload = !(error instanceof CoilError);
  const [unreachable, setUnreachable] = useState(false);
  const tryAgain = async (): Promise<void> => setUnreachable(!await reloadIfReachable());
  return (
    <main class="problem">
      <div class="panel" role="alert">
        <h1>{title}</h1>
        <p>{unreachable ? texts.unreachable : advice}</p>
        <div>
          {isDownload && (
            <button type="button" class="button primary" onClick={tryAgain}>
              {uiTexts.value.reload}
            </button>
          )}
          <a class={isDownload ? "button" : "button primary"} href={HOME_LINK}>
            {uiTexts.value.home}
          </a>
        </div>
      </div>
    </main>
  );
}
