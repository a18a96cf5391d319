import type { VNode } from "preact";
import { type Allowed, CoilError, NotAllowedError } from "../engine/errors.ts";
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

/** A refusal of the engine's, in the player's language. `label` is the name of a field in a form. */
export function describeRefusal(error: CoilError, label?: string): string {
  if (!(error instanceof NotAllowedError)) return error.message;
  const { notAllowed, subjects } = problemTexts.value;
  const { subject, found, allowed } = error;
  return notAllowed(label ?? subjects[subject] ?? subject, found, describeAllowed(allowed));
}

function explain(error: unknown): [title: string, advice: string] {
  const texts = problemTexts.value;
  if (!(error instanceof CoilError)) return [texts.failed, texts.failedAdvice];
  if (error.code === "no-wasm") return [texts.noWasm, texts.noWasmAdvice];
  if (error.code === "no-memory") return [texts.noMemory, texts.noMemoryAdvice];
  return [texts.badLink, describeRefusal(error)];
}

/** Says in plain words why a screen cannot be shown, and offers a way on. */
export function Problem({ error }: { error: unknown }): VNode {
  const [title, advice] = explain(error);
  return (
    <main class="problem">
      <div class="panel" role="alert">
        <h1>{title}</h1>
        <p>{advice}</p>
        {error instanceof CoilError
          ? <a class="button primary" href={HOME_LINK}>{playTexts.value.home}</a>
          : (
            <button type="button" class="button primary" onClick={() => location.reload()}>
              {problemTexts.value.reload}
            </button>
          )}
      </div>
    </main>
  );
}
