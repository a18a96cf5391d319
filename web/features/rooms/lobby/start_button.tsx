import type { VNode } from "preact";
import { roomTexts } from "../texts.ts";
import type { Visit } from "../visit.ts";

export function StartButton({ visit }: { visit: Visit }): VNode {
  const texts = roomTexts.value;
  const { phase, rounds } = visit.room.value!;
  const hasPlayers = visit.players.value.some(({ connected }) => connected);
  return (
    <button
      type="button"
      class="button primary"
      disabled={!hasPlayers || phase === "playing"}
      onClick={() => visit.send({ type: "start" })}
    >
      {hasPlayers ? texts.startRound(rounds + 1) : texts.waitingForPlayers}
    </button>
  );
}
