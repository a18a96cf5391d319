import type { VNode } from "preact";

/** For each world, on 240 by 60: the far skyline, the near one, and its lights. */
const SCENES = [
  [
    "M0 44Q30 22 64 38T130 32T200 30T240 36V60H0z",
    "M0 56Q50 42 110 52T240 48V60H0zM168 52V40a11 11 0 1 1 4 0v12zM200 50V32a15 15 0 1 1 5 0v18zM136 54l7-20 7 20z",
    "M196 14h.1M210 20h.1M200 24h.1M166 28h.1M174 32h.1",
  ],
  [
    "M0 48L60 42 96 46 132 14 168 46 240 40V60H0z",
    "M0 60V55H150V34l4-3 4 5v19h12V20h-3v-6h54v6h-3v35h22v5zM179 55h30V35a15 13 0 0 0-30 0z",
    "M194 17h.1M104 16h.1",
  ],
  [
    "M0 50L40 36 70 46 112 14 138 34 176 4 214 34 240 20V60H0z",
    "M0 60V56L90 54 126 48 144 26 154 44 164 36 176 50 198 18 212 42 222 32 240 52V60z",
    "M90 14h.1M140 10h.1M214 8h.1M156 18h.1M230 12h.1",
  ],
  [
    "M0 60V48H70V38H96V46H112V20H134V34H150V10H176V28H196V16H222V36H240V60z",
    "M0 60V55H124V42H146V52H162V30H186V48H204V26H228V50H240V60z",
    "M169 37h.1M179 37h.1M169 45h.1M211 33h.1M221 33h.1M221 42h.1M135 48h.1",
  ],
  [
    "M0 52L50 44 84 48 116 28 126 30 152 48 240 34V60H0z",
    "M0 60V57L130 54Q166 46 180 20L188 23 200 19Q212 44 240 50V60z",
    "M184 12h.1M194 6h.1M202 11h.1M190 28h.1M192 35h.1M188 42h.1M120 20h.1",
  ],
];

export function Scenery({ world }: { world: number }): VNode {
  const paths = SCENES[world - 1].map((path) => <path key={path} d={path} />);
  return (
    <svg viewBox="0 0 240 60" preserveAspectRatio="xMaxYMax" aria-hidden="true">
      <g>{paths}</g>
      {/* A wide header has room for more, which is the low land mirrored and stretched. */}
      <g transform="matrix(-4 0 0 1 .1 0)">{paths.slice(0, 2)}</g>
    </svg>
  );
}

/** The head of the snake that winds through the finished levels. It marks the next one. */
export function SnakeHead(): VNode {
  return (
    <svg class="map-head" viewBox="0 0 32 36" aria-hidden="true">
      <path d="M16 26v6m0 0l-3 3m3-3l3 3" />
      <rect x="2" y="1" width="28" height="26" rx="13" />
      <circle cx="10" cy="14" r="4.5" />
      <circle cx="22" cy="14" r="4.5" />
      <path d="M10 15.5h.1M22 15.5h.1" />
    </svg>
  );
}
