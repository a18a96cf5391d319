import { checkValue, valueOfText } from "../web/engine/binding/checks.ts";
import type { Allowed } from "../web/engine/binding/errors.ts";
import type { OptionValue } from "../web/engine/binding/options.ts";

/** The value of one of a script's arguments. If it is not allowed, this says what is and exits with 2. */
export function checkArgument<Value extends OptionValue = number>(
  name: string,
  text: string,
  allowed: Allowed,
): Value {
  try {
    return checkValue("", name, valueOfText(text), allowed);
  } catch (error) {
    console.error((error as Error).message);
    Deno.exit(2);
  }
}
