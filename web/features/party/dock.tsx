import type { VNode } from "preact";
import { bindings } from "../../ui/keys/bindings.ts";
import { keyLabel } from "../../ui/keys/key_names.ts";
import { pilotLink, ROOM_LINK } from "../../ui/links.ts";
import { playTexts } from "../play/mod.ts";
import type { Players } from "./input/players.ts";
import { Lobby } from "./lobby.tsx";
import type { PartyMatch } from "./party_match.ts";
import { Result } from "./result.tsx";
import { partyScreenTexts } from "./texts.ts";

const SIZES = { ready: "lobby", playing: "none", paused: "prompt", over: "result" } as const;

/** What the dock holds, by which the styles give it room. */
export function dockSize(match: PartyMatch): (typeof SIZES)[keyof typeof SIZES] {
  return match.running ? "none" : SIZES[match.phase.value];
}

export function Dock({ players }: { players: Players }): VNode {
  const { match } = players;
  const texts = playTexts.value;
  const size = dockSize(match);
  const [startKey] = bindings.value.start;
  const play = ({ timeStamp }: Event): void => match.play(timeStamp);
  return (
    <div class="dock">
      {size === "lobby" && (
        <>
          <Lobby players={players} />
          <div class="prompt">
            <button type="button" class="button primary" onClick={play}>
              {texts.start} {startKey && <kbd aria-hidden="true">{keyLabel(startKey)}</kbd>}
            </button>
            <a class="button" href={pilotLink(match.settings)}>{texts.watch}</a>
            <a class="button" href={ROOM_LINK}>{partyScreenTexts.value.playInRoom}</a>
          </div>
        </>
      )}
      {size === "prompt" && (
        <div class="prompt">
          <strong role="status">{texts.paused}</strong>
          <button type="button" class="button primary" onClick={play}>{texts.resume}</button>
        </div>
      )}
      {size === "result" && <Result match={match} />}
    </div>
  );
}
