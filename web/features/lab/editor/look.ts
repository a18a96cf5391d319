// Colours are the page's custom properties, so the editor follows every theme.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const frame = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--code-font)", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--ink)", padding: "8px 0" },
  // What wraps is set in, so that it does not read as a new statement.
  ".cm-line": { paddingLeft: "calc(6px + 5ch)", textIndent: "-5ch" },
  ".cm-gutters": { background: "var(--panel)", color: "var(--ink-soft)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 6px 0 12px" },
  ".cm-activeLineGutter": { background: "var(--well)", color: "var(--ink)" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--line)" },
  ".cm-fault": { background: "var(--well)", boxShadow: "inset 0 0 0 2px var(--danger)" },
  ".cm-tooltip": { background: "var(--panel)", border: "1px solid var(--ink-soft)" },
  ".cm-tooltip.cm-completionInfo": { fontFamily: "var(--font)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    background: "var(--accent)",
    color: "var(--on-accent)",
  },
});

const words = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)", fontWeight: "700" },
  { tag: [tags.string, tags.regexp], color: "var(--code-text)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-number)" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
  { tag: tags.comment, color: "var(--ink-soft)" },
]);

export const look: Extension = [frame, syntaxHighlighting(words)];
