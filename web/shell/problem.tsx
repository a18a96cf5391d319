import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MODES } from "../engine/catalog.ts";
import { type Allowed, CoilError, NotAllowedError } from "../engine/errors.ts";
import { reloadIfReachable } from "./downloads.ts";
import { loadView } from "./games/mod.ts";
import type { GameTexts } from "./games/view.ts";
import { useLoaded } from "./hooks.ts";
import { HOME_LINK } from "./links.ts";
import { playTexts } from "./texts/en/play.ts";
import { problemTexts } from "./texts/en/problems.ts";
import { formatNumber } from "./texts/format.ts";
import { locale } from "./texts/section.ts";

function describeAllowed(allowed: Allowed): string {
  if ("min" in allowed) {
    return problemTexts.value.range(formatNumber(allowed.min), formatNumber(allowed.max));
  }
  const list = new Intl.ListFormat(locale.value, { type: "disjunction" });
  return list.format(allowed.map(String)) || problemTexts.value.noOptions;
}

/** A refusal of the engine's, in the player's language. `game` has the names of the options. */
export function describeRefusal(error: CoilError, game?: GameTexts): string {
  if (!(error instanceof NotAllowedError)) return error.message;
  const { notAllowed, subjects } = problemTexts.value;
  const { subject, found, allowed } = error;
  const label = game?.options[subject]?.label ?? subjects[subject] ?? subject;
  return notAllowed(label, found, describeAllowed(allowed));
}

function explain(error: unknown, game?: GameTexts): [title: string, advice: string] {
  const texts = problemTexts.value;
  if (!(error instanceof CoilError)) return [texts.failed, texts.failedAdvice];
  if (error.code === "no-wasm") return [texts.noWasm, texts.noWasmAdvice];
  if (error.code === "no-memory") return [texts.noMemory, texts.noMemoryAdvice];
  return [texts.badLink, describeRefusal(error, game)];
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
  const [title, advice] = explain(error, view?.texts.value);
  const texts = problemTexts.value;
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
              {texts.reload}
            </button>
          )}
          <a class={isDownload ? "button" : "button primary"} href={HOME_LINK}>
            {playTexts.value.home}
          </a>
        </div>
      </div>
    </main>
  );
}
