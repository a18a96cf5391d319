import type { VNode } from "preact";
import { ROOM_LINK } from "../../ui/links.ts";
import { DeadEnd } from "../../ui/parts/dead_end.tsx";
import { uiTexts } from "../../ui/texts.ts";
import { FIRST_GAME } from "./lobby/games.ts";
import { saveStandings } from "./standings.ts";
import { roomTexts } from "./texts.ts";
import type { Trouble } from "./trouble.ts";
import type { Visit } from "./visit.ts";

/** Only the server's own sentence has the figures for these. */
const NEED_DETAIL: readonly Trouble["code"][] = ["bad-game", "refused", "busy", "failed"];
const ROOM_IS_GONE: readonly Trouble["code"][] = ["no-room", "stopping", "idle"];

export function TroubleNote({ trouble }: { trouble: Trouble | undefined }): VNode | null {
  if (!trouble) return null;
  const { code, detail } = trouble;
  return (
    <p class="warning room-trouble" role="alert">
      {roomTexts.value.troubles[code]}
      {NEED_DETAIL.includes(code) && <small lang="en">{detail}</small>}
    </p>
  );
}

function NextAction({ visit, code }: { visit: Visit; code: Trouble["code"] }): VNode | null {
  const texts = roomTexts.value;
  const button = (label: string, act: () => void): VNode => (
    <button type="button" class="button primary" onClick={act}>{label}</button>
  );
  if (code === "removed" || code === "no-server") return null;
  if (code === "version") return button(texts.reload, () => location.reload());
  if (code === "replaced") return button(texts.playHere, () => visit.open());
  return ROOM_IS_GONE.includes(code) && visit.mayMakeAgain
    ? button(texts.makeAgain, () => visit.makeAgain(visit.room.value?.game ?? FIRST_GAME))
    : button(uiTexts.value.reload, () => visit.open());
}

/** Says why there is no room to show, and offers the way on. */
export function RoomUnavailable({ visit, trouble }: { visit: Visit; trouble: Trouble }): VNode {
  const texts = roomTexts.value;
  const { code, detail } = trouble;
  return (
    <DeadEnd title={texts.room(visit.address.code)}>
      <p>{texts.troubles[code]}</p>
      {NEED_DETAIL.includes(code) && <small lang="en">{detail}</small>}
      <TroubleNote trouble={visit.requestTrouble.value} />
      <NextAction visit={visit} code={code} />
      {/* The page now has the only copy of the points. */}
      {ROOM_IS_GONE.includes(code) && !!visit.room.value?.rounds && (
        <button
          type="button"
          class="button"
          onClick={() => saveStandings(visit.address.code, visit.players.value)}
        >
          {texts.saveCsv}
        </button>
      )}
      {code !== "no-server" && <a class="button" href={ROOM_LINK}>{texts.anotherRoom}</a>}
    </DeadEnd>
  );
}
