import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { uiTexts } from "../texts.ts";
import { IconButton, ICONS } from "./icon.tsx";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. It holds the focus, and then gives it back. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  // A drag that selects text and ends outside also counts as a click on the backdrop.
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onCancel={onClose}
      onPointerDown={({ target }) => pressedOutside.current = target === dialog.current}
      onClick={({ target }) => target === dialog.current && pressedOutside.current && onClose()}
    >
      <div class="panel">
        <header>
          <h2 id={titleId}>{title}</h2>
          <IconButton path={ICONS.close} label={uiTexts.value.close} onClick={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}
