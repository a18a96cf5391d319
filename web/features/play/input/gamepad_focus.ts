// Moves the focus among whatever controls are on screen, so that no menu needs to know of gamepads.

import { STEP_X, STEP_Y } from "../../../engine/binding/board.ts";
import { type Heading, HEADINGS } from "../../../engine/binding/inputs.ts";

const CONTROLS = "a[href], button, input, select, summary";
/** Being out of line counts this many times more than being far. */
const SIDEWAYS_COST = 3;
/** Of two buttons that are equally near, the primary one wins. */
const PRIMARY_LEAD_PX = 2;
const SLIDER_STOPS = 20;
const SCROLL_PX = 160;

export function openDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
}

export function focusedControl(): HTMLElement | undefined {
  const focused = document.activeElement;
  return focused?.matches(CONTROLS) ? focused as HTMLElement : undefined;
}

function controls(): HTMLElement[] {
  return [...(openDialog() ?? document).querySelectorAll<HTMLElement>(CONTROLS)].filter((control) =>
    control.tabIndex >= 0 && control.offsetWidth > 0 && !control.closest("[inert], :disabled")
  );
}

/** Goes forwards or backwards in reading order, as Tab does. */
export function focusNeighbour(offset: 1 | -1): void {
  const all = controls();
  const place = all.indexOf(focusedControl()!);
  all.at(place < 0 ? Math.min(0, offset) : (place + offset) % all.length)?.focus();
}

/** The space between two ranges, or 0 where they overlap. */
function gap(start: number, end: number, otherStart: number, otherEnd: number): number {
  return Math.max(0, otherStart - end, start - otherEnd);
}

function costOfMove(from: DOMRect, to: DOMRect, heading: Heading): number {
  const ahead = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  }[heading];
  const aside = heading === "up" || heading === "down"
    ? gap(from.left, from.right, to.left, to.right)
    : gap(from.top, from.bottom, to.top, to.bottom);
  return ahead < -2 ? Infinity : ahead + SIDEWAYS_COST * aside;
}

/** Left and right change a slider or a list. Returns false for any other control. */
function adjust(control: HTMLElement, steps: number): boolean {
  if (control instanceof HTMLSelectElement) {
    const place = control.selectedIndex + steps;
    if (control.options[place]) control.selectedIndex = place;
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    const stride = (Number(control.max || 100) - Number(control.min)) / SLIDER_STOPS;
    control.valueAsNumber += steps * Math.max(stride, Number(control.step) || 1);
  } else return false;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Goes to the nearest control in a direction, or scrolls if there is none. */
export function focusTowards(heading: Heading): void {
  const current = focusedControl();
  if (!current) {
    return (controls().find((control) => control.matches(".primary")) ?? controls()[0])?.focus();
  }
  const way = HEADINGS.indexOf(heading);
  if (STEP_X[way] && adjust(current, STEP_X[way])) return;
  const from = current.getBoundingClientRect();
  const [nearest] = controls()
    .map((control) => ({
      control,
      cost: costOfMove(from, control.getBoundingClientRect(), heading) -
        (control.matches(".primary") ? PRIMARY_LEAD_PX : 0),
    }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
  if (nearest) nearest.control.focus();
  else (openDialog() ?? document.documentElement).scrollBy(0, STEP_Y[way] * SCROLL_PX);
}
