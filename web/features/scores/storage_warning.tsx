import type { VNode } from "preact";
import { route } from "../../ui/router.ts";
import { storageTrouble } from "./storage/database.ts";
import { scoreTexts } from "./texts.ts";

export function StorageWarning(): VNode | null {
  const texts = scoreTexts.value;
  const trouble = storageTrouble.value;
  if (!trouble) return null;
  return (
    <p class="warning storage-warning" role="alert">
      {texts.troubles[trouble]}{" "}
      {route.value.screen !== "scores" && <a href="#/scores">{texts.backUp}</a>}
    </p>
  );
}
