import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { catalog, type Mode, MODES } from "../engine/catalog.ts";
import {
  type Allowed,
  CoilError,
  NotAllowedError,
  quote,
  RepeatedError,
} from "../engine/errors.ts";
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

/** The rule by which other options lower this one's limit, if they do. */
export function limitingRule(mode: Mode, name: string, allowed: Allowed): string | undefined {
  const spec = catalog[mode].options[name] ?? {};
  const isLowered = "max" in spec && "max" in allowed && allowed.max < spec.max;
  return isLowered ? problemTexts.value.limitingRules[name] : undefined;
}

/** A refusal of the engine's, in the player's language. `game` has the names of the options. */
export function describeRefusal(error: CoilError, mode?: Mode, game?: GameTexts): string {
  const texts = problemTexts.value;
  const labelOf = (name: string): string | undefined => {
    const labels = Object.entries(game?.options ?? {}).map(([name, { label }]) => [name, label]);
    return [...labels, ...Object.entries(texts.subjects)].find(([known]) => known === name)?.[1];
  };
  if (error instanceof RepeatedError) {
    return texts.repeated(labelOf(error.subject) ?? quote(error.subject));
  }
  if (!(error instanceof NotAllowedError)) return texts.badLinkAdvice;
  const { subject, found, allowed, isMissing } = error;
  const label = labelOf(subject) ?? subject;
  const sentence = isMissing && subject !== "option"
    ? texts.missing(label, describeAllowed(allowed))
    : texts.notAllowed(label, found, describeAllowed(allowed));
  const rule = mode && limitingRule(mode, subject, allowed);
  return rule ? texts.because(sentence, rule) : sentence;
}

function explain(error: unknown, mode?: Mode, game?: GameTexts): [title: string, advice: string] {
  const texts = problemTexts.value;
  if (!(error instanceof CoilError)) return [texts.failed, texts.failedAdvice];
  if (error.code === "no-wasm") return [texts.noWasm, texts.noWasmAdvice];
  if (error.code === "no-memory") return [texts.noMemory, texts.noMemoryAdvice];
  return [texts.badLink, describeRefusal(error, mode, game)];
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
  const [title, advice] = explain(error, mode, view?.texts.value);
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
