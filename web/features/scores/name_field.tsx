import type { Ref, VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { checkName, type NameFault } from "../../scores/names.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { keepName } from "./storage/renaming.ts";
import { scoreById } from "./storage/scores.ts";
import { scoreChanges } from "./storage/storage_events.ts";
import { scoreTexts } from "./texts.ts";

/** A score's name while a field for it is on screen. */
export interface Naming {
  readonly typed: string;
  /** The last allowed name that was typed, which is the one kept. Empty for none. */
  readonly name: string;
  readonly fault?: NameFault;
  type(text: string): void;
  /** The name, for a use that needs one. If the field holds none, it says why. */
  require(): string | undefined;
}

/** Keeps a score's name as it is typed, and follows a renaming that is made elsewhere. */
export function useNaming(
  scoreId: string,
  initial: string,
  onKept?: (name: string) => void,
): Naming {
  const [state, setState] = useState<Pick<Naming, "typed" | "name" | "fault">>({
    typed: initial,
    name: initial,
  });
  const edits = useRef(0);
  const lastRead = useRef("");

  useLifetime(async (signal) => {
    const editsBefore = edits.current;
    const name = (await scoreById(scoreId))?.name;
    if (signal.aborted || edits.current !== editsBefore) return;
    if (name === undefined || name === lastRead.current) return;
    lastRead.current = name;
    setState((shown) => shown.name === name ? shown : { typed: name, name });
  }, [scoreId, scoreChanges.value]);

  function keep(typed: string, name: string): void {
    edits.current++;
    setState({ typed, name });
    keepName(scoreId, name);
    onKept?.(name);
  }

  return {
    ...state,
    type(typed): void {
      const checked = typed.trim() ? checkName(typed) : { name: "" };
      if ("name" in checked) keep(typed, checked.name);
      else setState(({ name }) => ({ typed, name, fault: checked.fault }));
    },
    require(): string | undefined {
      const checked = checkName(state.typed);
      if ("fault" in checked) return void setState({ ...state, fault: checked.fault });
      keep(state.typed, checked.name);
      return checked.name;
    },
  };
}

interface NameFieldProps {
  naming: Naming;
  label: string;
  inputRef?: Ref<HTMLInputElement>;
  autoFocus?: boolean;
  /** The player pressed Enter on a name that is allowed, or on none. */
  onDone(): void;
}

export function NameField({ naming, label, inputRef, autoFocus, onDone }: NameFieldProps): VNode {
  const texts = scoreTexts.value;
  const { typed, name, fault } = naming;
  const faultId = useId();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!fault) onDone();
  }

  return (
    <form class="name-field" onSubmit={submit}>
      <label>
        <span>{label}</span>
        <input
          ref={inputRef}
          name="name"
          value={typed}
          placeholder={texts.unnamed}
          aria-invalid={!!fault}
          aria-describedby={fault && faultId}
          autoComplete="nickname"
          autoFocus={autoFocus}
          enterKeyHint="done"
          spellcheck={false}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => naming.type(currentTarget.value)}
        />
      </label>
      {fault && (
        <p id={faultId} class="warning" role="alert">
          {texts.nameFaults[fault]} {name && texts.keptAs(name)}
        </p>
      )}
    </form>
  );
}
