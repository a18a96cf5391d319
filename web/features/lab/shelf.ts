// The player's bots and the examples, and which of them is open.

import type { Mode } from "../../engine/catalog.ts";
import type { KeptDocument } from "../../scores/documents.ts";
import { setting } from "../../ui/setting.ts";
import { newDocumentId, saveDocument } from "../documents/mod.ts";
import { codeOf, type Example, EXAMPLES } from "./examples/examples.ts";
import { labTexts } from "./texts.ts";

export interface OpenBot {
  /** A document's, or the name of an example. */
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

/** The id of the bot that was last opened in any tab. */
export const lastBot = setting("lab-bot", "");

export function isExample(id: string): id is Example {
  return EXAMPLES.some((example) => example === id);
}

export function nameOf(example: Example, mode: Mode): string {
  return labTexts.value.examples[mode === "lander" ? "lander" : "snake"][example];
}

/** The bot of that id. If there is none, the one last changed, or else the game's first example. */
export function findBot(id: string, own: readonly OpenBot[], mode: Mode): OpenBot {
  if (isExample(id)) {
    return { id, name: nameOf(id, mode), text: codeOf(id, mode, labTexts.value.notes) };
  }
  return own.find((bot) => bot.id === id) ?? own[0] ?? findBot(EXAMPLES[0], own, mode);
}

function freeName(own: readonly KeptDocument[]): string {
  for (let number = 1;; number++) {
    const name = labTexts.value.myBot(number);
    if (own.every((bot) => bot.name !== name)) return name;
  }
}

/** Saves the code as a new bot of the player's. */
export function addBot(text: string, own: readonly KeptDocument[]): OpenBot {
  const bot = { id: newDocumentId(), name: freeName(own), text };
  saveBot(bot);
  return bot;
}

export function saveBot({ id, name, text }: OpenBot): void {
  saveDocument({ kind: "bot", id, name, text });
}
