import type { VNode } from "preact";
import type { Medal } from "./campaign.ts";
import { trialTexts } from "./texts.ts";

/** Each is told by its mark as well as its colour: one chevron, two, a star and a crown. */
const MARKS: Record<Medal, string> = {
  bronze: "M12 11.5l5 4v3.2l-5-4-5 4v-3.2z",
  silver: "M12 9.3l4.5 3.4v2.7L12 12l-4.5 3.4v-2.7zM12 13.8l4.5 3.4v2.7L12 16.5l-4.5 3.4v-2.7z",
  gold: "M12 9l1.8 3.7 4 .5-2.9 2.8.7 4-3.6-1.9L8.4 20l.7-4-2.9-2.8 4-.5z",
  pilot: "M7.5 19l-1-7.5 3.3 2.7L12 10l2.2 4.2 3.3-2.7-1 7.5z",
};

/** One that is not earned is an outline. */
export function MedalIcon({ medal, earned = true }: { medal: Medal; earned?: boolean }): VNode {
  const { medals, notYet } = trialTexts.value;
  const label = earned ? medals[medal] : notYet(medals[medal]);
  return (
    <svg
      class="medal"
      viewBox="0 0 24 24"
      role="img"
      aria-label={label}
      data-medal={earned && medal}
    >
      <path d="M5 1h5l2 4 2-4h5l-4 8H9z" />
      <circle cx="12" cy="15" r="8.25" />
      <path d={MARKS[medal]} />
    </svg>
  );
}
