import { Fragment, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type CommonState, VIEW_RADIUS } from "../../engine/state.ts";
import type { Live } from "../../ui/game/live.ts";
import { inputsOf } from "./seating.ts";
import { labTexts } from "./texts.ts";
import { useUnhurried } from "./use_unhurried.ts";

const ITEMS_SHOWN = 3;
/** A bot needs the game's own fields most, so these come last. */
const COMMON: readonly (keyof CommonState)[] = ["score", "step", "intervalMs", "status", "cause"];

/** Nearly as it would be written in code. A long list is cut short, and a list of rows is a picture. */
function written(value: unknown): string {
  if (typeof value === "number") return String(Number(value.toFixed(3)));
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  if (!Array.isArray(value)) {
    return `{ ${
      Object.entries(value).map(([name, each]) => `${name}: ${written(each)}`).join(", ")
    } }`;
  }
  if (typeof value[0] === "string") return value.join("\n");
  const shown = value.slice(0, ITEMS_SHOWN).map(written);
  if (value.length > ITEMS_SHOWN) shown.push(`… +${value.length - ITEMS_SHOWN}`);
  return `[${shown.join(shown[0]?.startsWith("{") ? ",\n " : ", ")}]`;
}

/** The view of a game of tiles has symbols of its own. */
export function explain(field: string, state: object): string {
  return labTexts.value.fields[field === "view" && "dizzySteps" in state ? "tileView" : field];
}

/** What `move` may answer, and what it is given next, field by field. */
export function StatePanel({ run }: { run: Live & { lastInput?: string } }): VNode {
  const texts = labTexts.value;
  const changes = useUnhurried(run.changes);
  const state = useMemo(
    () => ({ ...run.game.state(VIEW_RADIUS.default, run.scene.seat) }) as Record<string, unknown>,
    [run, changes],
  );
  const own = Object.keys(state).filter((name) => !COMMON.some((common) => common === name));
  return (
    <>
      <h2>{texts.returns}</h2>
      <ul class="lab-inputs" translate={false}>
        {inputsOf(run.game.mode).map((name) => (
          <li key={name} aria-current={name === run.lastInput}>
            <code>"{name}"</code>
          </li>
        ))}
      </ul>
      <small>{texts.aboutNone} {"heading" in state && texts.aboutTurning}</small>
      <h2>{texts.given}</h2>
      <dl class="lab-state">
        {[...own, ...COMMON].map((name) => (
          <Fragment key={name}>
            <dt translate={false}>
              <code>{name}</code> <samp data-field={name}>{written(state[name])}</samp>
            </dt>
            <dd>{explain(name, state)}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}
