// Playing a draft, and the way back to it.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { checkSetup } from "../../engine/setup.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { bindings } from "../../ui/keys/bindings.ts";
import { isForPage } from "../../ui/keys/viewing_key.ts";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { replaceRoute } from "../../ui/router.ts";
import { MatchScreen, type PlayContext, type PlayVariant } from "../play/mod.ts";
import type { Editor } from "./editor.ts";
import { draftLink, tryLink } from "./links.ts";
import { KEYS } from "./shortcuts.ts";
import { editorTexts } from "./texts.ts";

/** The place in the browser's history from which a draft was last played. */
let editedAt: number | undefined;

export function tryDraft(id: string): void {
  editedAt = history.state?.place;
  location.hash = tryLink(id);
}

function WayBack(
  { id, match, inLobby }: Pick<PlayContext, "match" | "inLobby"> & { id: string },
): VNode {
  const label = editorTexts.value.backToEditor;

  function goBack(): void {
    // With no round at stake, nobody is asked whether to leave.
    match.newRound();
    // Going back rather than on keeps a hundred tries out of the history.
    if (editedAt === history.state?.place - 1) history.back();
    else replaceRoute(draftLink(id));
    editedAt = undefined;
  }

  useLayoutEffect(() => void (inLobby.value = false), []);

  useLifetime((signal) => {
    // Ahead of the result, which would take the letter for a name. With Shift it still begins one.
    addEventListener("keydown", (event) => {
      const isBound = Object.values(bindings.peek()).flat().includes(event.code);
      const isOther = event.key.toLowerCase() !== KEYS.play || (event.shiftKey && !match.running);
      if (isOther || event.repeat || isBound || isForPage(event, match)) return;
      event.stopImmediatePropagation();
      goBack();
    }, { signal, capture: true });
  }, [match]);

  return (
    <button type="button" class="button editor-return" aria-label={label} onClick={goBack}>
      <Icon path={ICONS.rename} />
      <span>{label}</span>
      <kbd aria-hidden="true">{KEYS.play.toUpperCase()}</kbd>
    </button>
  );
}

export function Trying({ editor: { id, draft } }: { editor: Editor }): VNode {
  const settings = useMemo(() => checkSetup("trial", { level: draft.text }), []);
  const variant = useMemo((): PlayVariant => ({
    Back: (context) => <WayBack id={id} {...context} />,
    keys: () => [{ name: editorTexts.value.backToEditor, labels: [KEYS.play.toUpperCase()] }],
  }), []);
  return <MatchScreen settings={settings} variant={variant} />;
}
