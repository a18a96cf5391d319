import type { ComponentChildren, VNode } from "preact";
import { useTitle } from "../hooks.ts";
import { HOME_LINK } from "../links.ts";
import { uiTexts } from "../texts.ts";

/** A screen that says why there is nothing to show. Its children end with a way on. */
export function DeadEnd(
  { title, children }: { title: string; children: ComponentChildren },
): VNode {
  useTitle(title);
  return (
    <main class="problem">
      <div class="panel" role="alert">
        <h1>{title}</h1>
        {children}
        <a class="button" href={HOME_LINK}>{uiTexts.value.home}</a>
      </div>
    </main>
  );
}
