import type { VNode } from "preact";
import { catalog, type Mode, MODES } from "../../engine/catalog.ts";
import { checkSetup } from "../../engine/setup.ts";
import type { Views } from "../../games/views.ts";
import type { Group, View } from "../../ui/game/view.ts";
import { LAB_LINK, mapLink, pilotLink, playLink, ROOM_LINK } from "../../ui/links.ts";
import { lastSetup } from "../../ui/options/last_setups.ts";
import { uiTexts } from "../../ui/texts.ts";
import { Picture } from "./picture.tsx";
import { homeTexts } from "./texts.ts";

const GROUPS: readonly Group[] = ["originals", "fast", "vast", "together"];

const MILLION_CELLS = checkSetup("sandbox", catalog.sandbox.presets!.at(-1));

/** The autopilot's way of filling a board, row by row. */
const COIL = "M16 16H144V32H16V48H144V64H16V80H96";

const PHONE_SNAKES = ["M10 47V31H24V16", "M24 47H10V24H24V11", "M24 47V35H10V18"];

function GameCard({ mode, view }: { mode: Mode; view: View }): VNode {
  const { name, tagline } = view.texts.value;
  const link = view.campaign ? mapLink(mode) : playLink(lastSetup(mode));
  return (
    <li class="game-card">
      <Picture mode={mode} view={view} />
      <div>
        <h3>
          <a href={link} aria-label={uiTexts.value.playGame(name)}>{name}</a>
        </h3>
        <p>{tagline}</p>
      </div>
    </li>
  );
}

/** Only a link: the pilot's Wasm is twice the size of the core. */
function PilotCard(): VNode {
  const texts = homeTexts.value;
  return (
    <a class="pilot-card" href={`${pilotLink(MILLION_CELLS)}&speed=10000`}>
      <svg class="picture" viewBox="0 0 160 96" aria-hidden="true">
        <path d={COIL} />
        <circle cx="96" cy="80" r="7" />
        <circle cx="128" cy="80" r="5" />
      </svg>
      <div>
        <strong>{texts.pilot}</strong>
        <p>{texts.million}</p>
      </div>
    </a>
  );
}

function LabCard(): VNode {
  const texts = homeTexts.value;
  return (
    <a class="pilot-card" href={LAB_LINK}>
      <svg class="picture" viewBox="0 0 160 96" aria-hidden="true">
        <path d="M42 24L18 48L42 72M118 24L142 48L118 72M68 76L85 38" />
        <circle cx="85" cy="38" r="7" />
        <circle cx="93" cy="19" r="5" />
      </svg>
      <div>
        <strong>{texts.lab}</strong>
        <p>{texts.writeBot}</p>
      </div>
    </a>
  );
}

function EditorCard(): VNode {
  const texts = homeTexts.value;
  return (
    <a class="pilot-card" href="#/editor">
      <svg class="picture" viewBox="0 0 160 96" aria-hidden="true">
        <path d="M22 76V20H138V76H96M58 76H62M80 20V44" style="stroke: var(--wall)" />
        <circle cx="50" cy="48" r="7" />
        <circle cx="110" cy="48" r="5" />
      </svg>
      <div>
        <strong>{texts.editor}</strong>
        <p>{texts.buildLevel}</p>
      </div>
    </a>
  );
}

function RoomCard(): VNode {
  const texts = homeTexts.value;
  return (
    <li class="game-card">
      <svg class="picture room-picture" viewBox="0 0 160 96" aria-hidden="true">
        {[0, 1, 2].map((phone) => (
          <g key={phone} transform={`translate(${21 + 42 * phone} 19)`}>
            <rect width="34" height="58" rx="7" />
            <path d={PHONE_SNAKES[phone]} />
          </g>
        ))}
      </svg>
      <div>
        <h3>
          <a href={ROOM_LINK}>{texts.room}</a>
        </h3>
        <p>{texts.ownScreens}</p>
      </div>
    </li>
  );
}

/** Every game, under the group that its view names. */
export function GameGroups({ views }: { views: Views }): VNode {
  const inOrder = [...MODES]
    .sort((a, b) => Number(!!views[b].leadsGroup) - Number(!!views[a].leadsGroup));
  return (
    <div class="game-groups">
      {GROUPS.map((group) => {
        const modes = inOrder.filter((mode) => views[mode].group === group);
        const hasRooms = group === "together";
        return modes.length > 0 && (
          <section
            key={group}
            class="game-group"
            style={{ "--games": modes.length + Number(hasRooms) }}
          >
            <h2>{homeTexts.value.groups[group]}</h2>
            <ul>
              {modes.map((mode) => <GameCard key={mode} mode={mode} view={views[mode]} />)}
              {hasRooms && <RoomCard />}
            </ul>
          </section>
        );
      })}
      <EditorCard />
      <PilotCard />
      <LabCard />
    </div>
  );
}
