import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Views } from "../../games/views.ts";
import { readRoomCode, type RoomAddress } from "../../rooms/address.ts";
import { phaseOfRoom, type RoomRequestError } from "../../rooms/requests.ts";
import { checkName } from "../../scores/names.ts";
import { formatScore } from "../../ui/game/score_words.ts";
import { fullLink } from "../../ui/links.ts";
import { scoreTexts } from "../scores/mod.ts";
import type { RoomSeat } from "./room_seat.ts";
import { labTexts } from "./texts.ts";

export interface RoomPanelProps {
  seat: RoomSeat | undefined;
  views: Views;
  botName: string;
  onJoin(address: RoomAddress, name: string): void;
  onLeave(): void;
}

function describeRefusal(reason: string): string {
  const { refusals, closed } = labTexts.value.room;
  return refusals[reason] ?? closed;
}

/** How things stand with the seat, in one sentence. */
export function describeSeat({ client, changes, hasFailed }: RoomSeat, views: Views): string {
  const texts = labTexts.value.room;
  void changes.value;
  if (client.refusal) return describeRefusal(client.refusal.code);
  if (hasFailed.value) return texts.refusals.version;
  if (!client.room || client.quality === "lost") return texts.connecting;
  if (client.room.phase === "over") {
    const { mode, options } = client.room.game;
    return texts.over(formatScore(views[mode], { options, score: client.you?.score ?? 0 }));
  }
  const hasSeat = client.room.game.race || client.you?.seat !== undefined;
  return client.room.phase === "playing" && hasSeat ? texts.playing : texts.waiting;
}

export function RoomPanel({ seat, views, botName, onJoin, onLeave }: RoomPanelProps): VNode {
  const { room: texts, name: nameLabel } = labTexts.value;
  const [typedCode, setTypedCode] = useState("");
  const [typedName, setTypedName] = useState<string>();
  const [fault, setFault] = useState("");
  const [asking, setAsking] = useState(false);
  const name = typedName ?? botName;
  void seat?.changes.value;
  // After a refusal, such as of a name that is taken, the form can be mended and sent again.
  const isSeated = !!seat && !seat.client.refusal;

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isSeated) return onLeave();
    if (asking) return;
    // A link gives only its code: the page may reach no server but its own.
    const code = readRoomCode(/#\/room\/(\w+)/.exec(typedCode)?.[1] ?? typedCode);
    const checked = checkName(name);
    if (!code) return setFault(texts.notACode);
    if ("fault" in checked) return setFault(scoreTexts.value.nameFaults[checked.fault]);
    const address = { page: fullLink(""), code };
    setFault("");
    setAsking(true);
    await phaseOfRoom(address).then(
      () => onJoin(address, checked.name),
      (error: RoomRequestError) => setFault(describeRefusal(error.fault)),
    );
    setAsking(false);
  }

  return (
    <form class="fields" onSubmit={join}>
      <p class="quiet">{texts.about}</p>
      <label>
        {texts.code}
        <input
          value={typedCode}
          readOnly={isSeated}
          autoCapitalize="characters"
          autoComplete="off"
          spellcheck={false}
          onInput={({ currentTarget }) => setTypedCode(currentTarget.value)}
        />
      </label>
      <label>
        {nameLabel}
        <input
          value={name}
          readOnly={isSeated}
          spellcheck={false}
          onInput={({ currentTarget }) => setTypedName(currentTarget.value)}
        />
      </label>
      {fault && <p class="warning" role="alert">{fault}</p>}
      <button type="submit" class={isSeated ? "button" : "button primary"}>
        {isSeated ? texts.leave : texts.join}
      </button>
      {seat && (
        <p class={isSeated ? undefined : "warning"} role="status">{describeSeat(seat, views)}</p>
      )}
    </form>
  );
}
