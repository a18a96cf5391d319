import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { checkValue } from "../../engine/binding/checks.ts";
import { levelText } from "../../engine/binding/tiles/campaign.ts";
import { writeLevel } from "../../engine/binding/tiles/level.ts";
import { checkId } from "../../scores/backup/fields.ts";
import type { KeptDocument } from "../../scores/documents.ts";
import { useLifetime, useLoaded } from "../../ui/hooks.ts";
import { describeLevelFault } from "../../ui/level_faults/mod.ts";
import { setupOfAddress } from "../../ui/links.ts";
import { DeadEnd } from "../../ui/parts/dead_end.tsx";
import { Page } from "../../ui/parts/page.tsx";
import { replaceRoute, type Route, route as shownRoute } from "../../ui/router.ts";
import { uiTexts } from "../../ui/texts.ts";
import { newDocumentId, readDocuments, useDocuments } from "../documents/mod.ts";
import { DraftList } from "./drafts/list.tsx";
import { type OpenEditor, openEditor } from "./drafts/open_editors.ts";
import { draftOf, readDraft, saveDraft } from "./drafts/store.ts";
import { TextForm } from "./drafts/text_form.tsx";
import { draftLink, DRAFTS_SUBJECT } from "./links.ts";
import { faultsOf, isWarning } from "./model/faults.ts";
import { editorTexts } from "./texts.ts";
import { Trying } from "./trying.tsx";
import { Workbench } from "./workbench.tsx";

/** A copy of the level that the address names, or else the draft last changed, or else a new one. */
async function draftFor({ query }: Route): Promise<string> {
  if ([...query].length === 0) return (await readDocuments("level"))[0]?.id ?? newDocumentId();
  const { level } = setupOfAddress("trial", query).options;
  return draftOf(readDraft(await levelText(String(level))));
}

/** Moves on to a draft's own address, so that a reload makes no second copy. */
function Entrance({ route }: { route: Route }): VNode | null {
  const { value: id, error } = useLoaded(() => draftFor(route), []);
  useLayoutEffect(() => void (id && shownRoute.peek() === route && replaceRoute(draftLink(id))), [
    id,
  ]);
  const fault = describeLevelFault(error);
  if (error && !fault) throw error;
  return fault
    ? (
      <DeadEnd title={uiTexts.value.badLink}>
        <p>{fault}</p>
      </DeadEnd>
    )
    : null;
}

/** A backup can hold a text that is no level. */
function Mending({ kept: { id, text } }: { kept: KeptDocument }): VNode {
  const texts = editorTexts.value;
  const { error } = useLoaded(() => Promise.resolve(text).then(readDraft), []);
  return (
    <Page title={texts.editText}>
      {!!error && (
        <TextForm
          text={text}
          error={error}
          action={texts.open}
          onLevel={(level) => saveDraft(id, level.name, writeLevel(level))}
        />
      )}
    </Page>
  );
}

interface DraftProps {
  opened: OpenEditor;
  kept?: KeptDocument;
  isTried: boolean;
}

function OpenDraft({ opened: { editor, autosave }, kept, isTried }: DraftProps): VNode {
  useLayoutEffect(() => void (kept && autosave.follow(kept)), [kept]);
  useLifetime((signal) => autosave.attach(signal), []);
  const [isPlayed] = useState(() => isTried && faultsOf(editor.draft).every(isWarning));
  useLayoutEffect(() => void (isTried && !isPlayed && replaceRoute(draftLink(editor.id))), []);
  // Each save renders this again, and the rest need not be.
  return useMemo(() => isPlayed ? <Trying editor={editor} /> : <Workbench editor={editor} />, []);
}

function DraftScreen({ id, isTried }: { id: string; isTried: boolean }): VNode | null {
  const documents = useDocuments("level");
  const kept = documents?.find((each) => each.id === id);
  const opened = useMemo(() => documents && openEditor(id, kept?.text), [!documents, kept]);
  if (opened) return <OpenDraft opened={opened} kept={kept} isTried={isTried} />;
  return kept ? <Mending kept={kept} /> : null;
}

export function Screen({ route }: { route: Route }): VNode {
  const [id, ...rest] = route.subject.split("/");
  if (!route.subject) return <Entrance route={route} />;
  if (route.subject === DRAFTS_SUBJECT) return <DraftList />;
  if (rest.length > 0) checkValue("", "page", rest.join("/"), ["play"]);
  return <DraftScreen id={checkId("id", id)} isTried={rest.length > 0} />;
}
