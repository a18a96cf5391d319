// CodeMirror, set up for a bot. It is built apart from the page, and shares no code with it.

import {
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  type Completion,
  type CompletionSource,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript, javascriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { look } from "./look.ts";
import { copyRefusedStyles, rootIn } from "./styling.ts";

export interface EditorHost {
  readonly label: string;
  readonly maxLength: number;
  onChange(code: string): void;
  onTooLong(): void;
  onRun(): void;
  /** What is offered after `state.`. */
  fields(): readonly Completion[];
}

export interface Editor {
  /** Other code than it has starts a new history of undoing. */
  show(code: string): void;
  /** Marks a line, from 1, until the code changes. */
  markFault(line: number | undefined): void;
  goTo(line: number): void;
  destroy(): void;
}

const setFault = StateEffect.define<number | undefined>();

const faultMark = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const effect = effects.find((each) => each.is(setFault));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (effect.value === undefined) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "cm-fault" }).range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

function stateOf(doc: string, host: EditorHost): EditorState {
  const completeField: CompletionSource = (context) => {
    const typed = context.matchBefore(/\bstate\.\w*/);
    return typed && { from: typed.from + "state.".length, options: host.fields() };
  };
  return EditorState.create({
    doc,
    extensions: [
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      autocompletion({ icons: false }),
      javascript(),
      javascriptLanguage.data.of({ autocomplete: completeField }),
      faultMark,
      look,
      EditorView.lineWrapping,
      keymap.of([
        { key: "Mod-Enter", run: () => (host.onRun(), true) },
        // It is saved already, and the browser would offer to save the page.
        { key: "Mod-s", run: () => true },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.contentAttributes.of({ "aria-label": host.label, "tabindex": "0" }),
      EditorState.changeFilter.of(({ newDoc }) =>
        newDoc.length <= host.maxLength || (host.onTooLong(), false)
      ),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) host.onChange(state.doc.toString());
      }),
    ],
  });
}

export function openEditor(element: HTMLElement, host: EditorHost): Editor {
  const view = new EditorView({ parent: rootIn(element), state: stateOf("", host) });
  copyRefusedStyles();
  const startOf = (line: number): number =>
    view.state.doc.line(Math.min(line, view.state.doc.lines)).from;
  return {
    show(code): void {
      if (code !== view.state.doc.toString()) view.setState(stateOf(code, host));
    },
    markFault(line): void {
      view.dispatch({ effects: setFault.of(line && startOf(line)) });
    },
    goTo(line): void {
      view.dispatch({ selection: { anchor: startOf(line) }, scrollIntoView: true });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
