// A game that has a set of flags imports this itself, so that no other game downloads it.

import type { FunctionComponent, VNode } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { catalog } from "../../engine/catalog.ts";
import type { OptionRowProps } from "../game/view.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon, ICONS } from "../parts/icon.tsx";
import { uiTexts } from "../texts.ts";
import { valueLabel } from "./option_words.ts";

const DIE = "M5 5h14v14H5zM9 9v.1M15 15v.1M12 12v.1";
/** More than this many are only counted, or they would push the other options out of sight. */
const MOST_NAMED = 3;

interface FlagRowProps extends OptionRowProps {
  Picture: FunctionComponent<{ flag: string }>;
  /** Words for the button that picks a set by chance, and the pick. */
  surprise: { readonly label: string; pick(present: readonly string[]): string[] };
}

/** A toggle for each flag. The choice takes effect as the dialog closes, by whatever means. */
function FlagDialog(
  { name, setup, texts, Picture, surprise, chosen, onClose }:
    & FlagRowProps
    & { chosen: string[]; onClose(flags: string[]): void },
): VNode {
  const [draft, setDraft] = useState(chosen);
  const id = useId();
  const { label, values, hints } = texts.options[name];
  const { info } = catalog[setup.mode].options[name];
  const toggle = (flag: string): void =>
    setDraft((flags) =>
      flags.includes(flag) ? flags.filter((each) => each !== flag) : [...flags, flag]
    );
  return (
    <Dialog title={label} onClose={() => onClose(draft)}>
      <div class="flags">
        {"flags" in info && info.flags.map((flag) => (
          <button
            key={flag}
            type="button"
            aria-pressed={draft.includes(flag)}
            aria-label={values![flag]}
            aria-describedby={id + flag}
            onClick={() => toggle(flag)}
          >
            <Picture flag={flag} />
            <span>
              <strong>{values![flag]}</strong>
              <small class="quiet" id={id + flag}>{hints?.[flag]}</small>
            </span>
            <Icon path={ICONS.sent} />
          </button>
        ))}
      </div>
      <footer class="flag-row">
        <button type="button" class="button" onClick={() => setDraft([])}>{values![""]}</button>
        <button type="button" class="button" onClick={() => setDraft(surprise.pick(draft))}>
          {surprise.label}
        </button>
        <button type="button" class="button primary" onClick={() => onClose(draft)}>
          {uiTexts.value.apply}
        </button>
      </footer>
    </Dialog>
  );
}

/** A menu's row for any mix of an option's flags. */
export function FlagRow(props: FlagRowProps): VNode {
  const { name, setup, texts, choose, Picture, surprise } = props;
  const [isOpen, setOpen] = useState(false);
  const [picked, setPicked] = useState<string[]>();
  const { label, values, hints } = texts.options[name];
  const chosen = String(setup.options[name]).split(",").filter(Boolean);
  const words = valueLabel(texts, name, setup.options[name]);

  function close(flags: string[]): void {
    setOpen(false);
    setPicked(flags);
  }

  // Only once the dialog has given the focus back, for the lobby to keep a keyboard's place.
  useLayoutEffect(() => {
    if (!picked) return;
    const isSame = picked.length === chosen.length && picked.every((flag) => chosen.includes(flag));
    if (!isSame) choose(picked.join());
  }, [picked]);

  return (
    <>
      <div class="flag-row">
        <button
          type="button"
          class="button"
          aria-haspopup="dialog"
          aria-label={`${label}: ${words}`}
          onClick={() => setOpen(true)}
        >
          <span>{chosen.length > MOST_NAMED ? `${label} × ${chosen.length}` : words}</span>
          <Icon path={ICONS.next} />
        </button>
        <button type="button" class="button" onClick={() => choose(surprise.pick(chosen).join())}>
          <Icon path={DIE} /> {surprise.label}
        </button>
      </div>
      <div class="flags chosen">
        {chosen.length <= MOST_NAMED && chosen.map((flag) => (
          <p key={flag}>
            <Picture flag={flag} />
            <small class="quiet">
              <strong>{values![flag]}</strong> · {hints?.[flag]}
            </small>
          </p>
        ))}
      </div>
      {isOpen && <FlagDialog {...props} chosen={chosen} onClose={close} />}
    </>
  );
}
