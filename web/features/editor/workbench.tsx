import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { useLifetime, useReading, useShown } from "../../ui/hooks.ts";
import { media, reducedMotion } from "../../ui/media.ts";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { uiTexts } from "../../ui/texts.ts";
import { sharingTexts } from "../sharing/mod.ts";
import { saveLevelFile } from "./drafts/level_files.ts";
import { useOpening } from "./drafts/opening.tsx";
import { TextForm } from "./drafts/text_form.tsx";
import type { Editor } from "./editor.ts";
import { DRAFTS_LINK } from "./links.ts";
import { EditedMap } from "./map/map.tsx";
import { faultsOf, isWarning } from "./model/faults.ts";
import { replaceLevel } from "./model/whole_map.ts";
import { Help } from "./panels/help.tsx";
import { Hint } from "./panels/hint.tsx";
import { Kit } from "./panels/kit.tsx";
import { LevelSettings } from "./panels/settings.tsx";
import { Share } from "./panels/share.tsx";
import { showFault, Status, unreachedCell } from "./panels/status.tsx";
import { TopBar } from "./panels/top_bar.tsx";
import { PilotCheck } from "./pilot_check.ts";
import { attachShortcuts, type Commands } from "./shortcuts.ts";
import { editorTexts } from "./texts.ts";
import { tryDraft } from "./trying.tsx";

type Sheet = "settings" | "share" | "help" | "text";

/** As in the style sheet: the settings have a column of their own. */
const isWide = media("(min-width: 1100px) and (min-height: 561px)");

const NUDGE = { transform: ["none", "translateX(-6px)", "translateX(6px)", "none"] };

/** The editor's screen. */
export function Workbench({ editor }: { editor: Editor }): VNode {
  const texts = editorTexts.value;
  const { draft } = editor;
  const screen = useRef<HTMLElement>(null);
  const [sheet, setSheet] = useState<Sheet>();
  const close = (): void => setSheet(undefined);
  const opening = useOpening();
  const check = useMemo(() => new PilotCheck(), []);
  const faults = useReading(draft.revision, () => faultsOf(draft));
  const faulty = useComputed(() =>
    [...faults.value.map(({ cells }) => cells), unreachedCell(check.answer.value) ?? []].flat()
  );
  useShown("editor");

  function ifPlayable(action: () => void): () => void {
    return () => {
      editor.cancel();
      const fault = faults.peek().find((each) => !isWarning(each));
      if (!fault) return action();
      editor.notice.value = undefined;
      showFault(editor, fault);
      if (!reducedMotion.peek()) {
        screen.current!.querySelector(".editor-status")!.animate(NUDGE, 240);
      }
    };
  }

  const commands: Commands = {
    play: ifPlayable(() => tryDraft(editor.id)),
    check: ifPlayable(() => check.ask(draft.text)),
    help: () => setSheet("help"),
    saveFile: () => saveLevelFile(draft.header.name, draft.text),
  };

  useLifetime((signal) => {
    attachShortcuts(editor, commands, signal);
    signal.addEventListener("abort", draft.revision.subscribe(() => check.forget()));
    signal.addEventListener("abort", () => check.forget());
  }, []);

  const { share } = sharingTexts.value;
  const { help } = uiTexts.value.actions;
  const action = (label: string, icon: string, onClick: () => void): VNode => (
    <button type="button" onClick={onClick}>
      <Icon path={icon} /> {label}
    </button>
  );
  const titles = { settings: texts.settings, help, share, text: texts.editText };

  return (
    <main class="editor" ref={screen}>
      <TopBar editor={editor} onPlay={commands.play} />
      <Status editor={editor} check={check} faults={faults} />
      <EditedMap editor={editor} faulty={faulty} route={check.route} />
      <Hint editor={editor} />
      <Kit editor={editor} />
      <div class="editor-actions">
        <a href={DRAFTS_LINK}>
          <Icon path={ICONS.open} /> {texts.myLevels}
        </a>
        {!isWide.value && action(texts.settings, ICONS.settings, () => setSheet("settings"))}
        {action(texts.check, ICONS.wheel, commands.check)}
        {action(share, ICONS.share, () => setSheet("share"))}
        {action(help, ICONS.help, commands.help)}
      </div>
      {isWide.value && (
        <section class="editor-side">
          <h2 class="unseen">{texts.settings}</h2>
          <LevelSettings draft={draft} />
        </section>
      )}
      {sheet && (
        <Dialog title={titles[sheet]} onClose={close}>
          {sheet === "settings" && <LevelSettings draft={draft} onMapChange={close} />}
          {sheet === "help" && <Help />}
          {sheet === "share" && (
            <Share
              draft={draft}
              isPlayable={faults.value.every(isWarning)}
              onEditText={() => setSheet("text")}
            />
          )}
          {sheet === "text" && (
            <TextForm
              text={draft.text}
              action={uiTexts.value.apply}
              onLevel={(level) => (replaceLevel(draft, level), close())}
            />
          )}
        </Dialog>
      )}
      {opening.parts}
    </main>
  );
}
