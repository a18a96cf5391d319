import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { checkName, type NameFault } from "../../../scores/names.ts";
import { lastName, scoreTexts } from "../../scores/mod.ts";
import { roomTexts } from "../texts.ts";
import { TroubleNote } from "../trouble_words.tsx";
import type { Visit } from "../visit.ts";

/** All that joining takes. */
export function NameForm({ visit }: { visit: Visit }): VNode {
  const texts = roomTexts.value;
  const id = useId();
  const [typed, setTyped] = useState(lastName.peek());
  const [fault, setFault] = useState<NameFault>();
  const { phase, locked } = visit.room.value!;
  const isHost = visit.isHost.value;
  const trouble = visit.joiningTrouble.value ??
    (locked && !isHost ? { code: "locked" } : undefined);

  function join(event: SubmitEvent): void {
    event.preventDefault();
    const checked = checkName(typed);
    if ("fault" in checked) return setFault(checked.fault);
    visit.join(lastName.value = checked.name);
  }

  function type(text: string): void {
    setTyped(text);
    setFault(undefined);
    visit.joiningTrouble.value = undefined;
  }

  return (
    <form class="panel room-name" onSubmit={join}>
      <h2>{isHost ? texts.playToo : texts.joinIn}</h2>
      <label for={id} class="quiet">{texts.yourName}</label>
      <div class="room-field">
        <input
          id={id}
          value={typed}
          autoFocus={!isHost}
          autoComplete="nickname"
          enterKeyHint="go"
          aria-invalid={!!(fault ?? visit.joiningTrouble.value)}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
        <button type="submit" class={isHost ? "button" : "button primary"}>{texts.join}</button>
      </div>
      {fault && <p class="warning" role="alert">{scoreTexts.value.nameFaults[fault]}</p>}
      <TroubleNote trouble={trouble} />
      {phase === "playing" && (
        <button
          type="button"
          class="button"
          onClick={() => visit.watches.value = true}
        >
          {texts.watchRound}
        </button>
      )}
    </form>
  );
}
