import type { Audience } from "../../draw/painter.ts";
import { uiTexts } from "../texts.ts";

/** What a seat is called. People count from 1. */
export function seatName(seat: number, audience?: Audience): string {
  return audience?.nameOf(seat) || uiTexts.value.seat(seat + 1);
}
