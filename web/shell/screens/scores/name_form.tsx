import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lastName } from "../../../play/storage/last_name.ts";
import { checkName, type NameFault } from "../../../scores/names.ts";
import { IconButton, ICONS } from "../../parts/icon.tsx";
import { scoreTexts } from "../../texts/en/scores.ts";

interface NameFormProps {
  submitLabel: string;
  onName(name: string): void;
  onDecline?(): void;
}

/**
 * Asks for a name, offering the last. It does not take the focus: steering keys still being pressed
 * would type into it, and the key that restarts must go on working.
 */
export function NameForm({ submitLabel, onName, onDecline }: NameFormProps): VNode {
  const [fault, setFault] = useState<NameFault>();
  // Taken once, or a name given in another tab would change the field under the player's hands.
  const [offered] = useState(lastName.peek());
  const texts = scoreTexts.value;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const checked = checkName(String(new FormData(event.target as HTMLFormElement).get("name")));
    if ("fault" in checked) return setFault(checked.fault);
    lastName.value = checked.name;
    onName(checked.name);
  }

  return (
    <form class="name-form" onSubmit={submit}>
      <input
        name="name"
        aria-label={texts.yourName}
        placeholder={texts.yourName}
        aria-invalid={!!fault}
        autoComplete="nickname"
        defaultValue={offered}
      />
      <button type="submit" class="button">{submitLabel}</button>
      {onDecline && <IconButton path={ICONS.close} label={texts.decline} onClick={onDecline} />}
      {fault && <p class="warning" role="alert">{texts.nameFaults[fault]}</p>}
    </form>
  );
}
