import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { readRoomCode } from "../../rooms/address.ts";
import { lacksRooms, makeNewRoom, phaseOfRoom } from "../../rooms/requests.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { fullLink } from "../../ui/links.ts";
import { Page } from "../../ui/parts/page.tsx";
import { addressOf, roomLink } from "./links.ts";
import { FIRST_GAME } from "./lobby/games.ts";
import { changePass } from "./passes.ts";
import { roomTexts } from "./texts.ts";
import { type Trouble, troubleOf } from "./trouble.ts";
import { TroubleNote } from "./trouble_words.tsx";

function Joining({ typed: first }: { typed: string }): VNode {
  const texts = roomTexts.value;
  const id = useId();
  const [typed, setTyped] = useState(first);
  const [trouble, setTrouble] = useState<Trouble | "form" | undefined>(first ? "form" : undefined);

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    // A whole link may be pasted.
    const code = readRoomCode(typed.replace(/^.*#\/room\//, ""));
    if (!code) return setTrouble("form");
    const found = await phaseOfRoom(addressOf(code)).then(() => undefined, troubleOf);
    if (found) setTrouble(found);
    else location.hash = roomLink(code);
  }

  return (
    <form class="panel" onSubmit={join}>
      <h2>{texts.joinRoom}</h2>
      <label for={id} class="quiet">{texts.typeCode}</label>
      <div class="room-field">
        <input
          id={id}
          class="room-code-field"
          value={typed}
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellcheck={false}
          enterKeyHint="go"
          aria-invalid={!!trouble}
          onInput={({ currentTarget }) => (setTyped(currentTarget.value), setTrouble(undefined))}
        />
        <button type="submit" class="button primary">{texts.join}</button>
      </div>
      {trouble === "form"
        ? <p class="warning" role="alert">{texts.codeForm}</p>
        : <TroubleNote trouble={trouble} />}
    </form>
  );
}

function Making(): VNode {
  const texts = roomTexts.value;
  const [state, setState] = useState<Trouble | "making">();

  async function make(): Promise<void> {
    if (state === "making") return;
    setState("making");
    try {
      const { address: { code }, hostKey } = await makeNewRoom(fullLink(""), FIRST_GAME);
      changePass(code, { hostKey, name: undefined });
      location.hash = roomLink(code);
    } catch (error) {
      setState(troubleOf(error));
    }
  }

  return (
    <section class="panel">
      <h2>{texts.hostRoom}</h2>
      <p class="quiet">{texts.hostAdvice}</p>
      <button type="button" class="button primary" onClick={make}>{texts.make}</button>
      {state !== "making" && <TroubleNote trouble={state} />}
    </section>
  );
}

/** Where a room is made, or its code is typed. `typed` is what an address had in place of a code. */
export function Entrance({ typed }: { typed: string }): VNode {
  const texts = roomTexts.value;
  const hasNoServer = useLoaded(() => lacksRooms(fullLink("")), []).value;
  return (
    <Page title={texts.rooms} heading={texts.headline}>
      {hasNoServer
        ? (
          <section class="panel room-no-server" role="alert">
            <p>{texts.troubles["no-server"]}</p>
            <a class="button primary" href="#/play/party">{texts.oneDevice}</a>
          </section>
        )
        : (
          <div class="room-entrance">
            <Joining typed={typed} />
            <Making />
          </div>
        )}
    </Page>
  );
}
