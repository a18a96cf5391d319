import {
  type Allowed,
  CoilError,
  NotAllowedError,
  quote,
  RepeatedError,
} from "../../engine/binding/errors.ts";
import { catalog, type Mode } from "../../engine/catalog.ts";
import { formatNumber } from "../format.ts";
import type { GameTexts } from "../game/view.ts";
import { locale } from "../language.ts";
import { uiTexts } from "../texts.ts";

export function describeAllowed(allowed: Allowed): string {
  if ("min" in allowed) {
    return uiTexts.value.range(formatNumber(allowed.min), formatNumber(allowed.max));
  }
  const list = new Intl.ListFormat(locale.value, { type: "disjunction" });
  return list.format(allowed.map(String)) || uiTexts.value.noOptions;
}

/** The rule by which other options lower this one's limit, if they do. */
export function limitingRule(
  mode: Mode,
  game: GameTexts,
  name: string,
  allowed: Allowed,
): string | undefined {
  const spec = catalog[mode].options[name]?.info ?? {};
  const isLowered = "max" in spec && "max" in allowed && allowed.max < spec.max;
  return isLowered ? game.options[name].limit : undefined;
}

/** A refusal of the engine's, in the player's language. `game` has the names of the options. */
export function describeRefusal(error: CoilError, mode?: Mode, game?: GameTexts): string {
  const texts = uiTexts.value;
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
  const rule = mode && game && limitingRule(mode, game, subject, allowed);
  return rule ? texts.because(sentence, rule) : sentence;
}
