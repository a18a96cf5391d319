import type { VNode } from "preact";
import { Page } from "../../ui/parts/page.tsx";
import { uiTexts } from "../../ui/texts.ts";
import { Settings } from "./settings.tsx";

export function Screen(): VNode {
  return (
    <Page title={uiTexts.value.settings}>
      <Settings />
    </Page>
  );
}
