import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTitle } from "../hooks.ts";
import { HOME_LINK } from "../links.ts";
import { route } from "../router.ts";
import { uiTexts } from "../texts.ts";
import { Icon, ICONS } from "./icon.tsx";

interface PageProps {
  /** For the browser's tab. */
  title: string;
  heading?: string;
  children: ComponentChildren;
}

/** The frame of every screen that scrolls: the logo, the links between them, and a heading. */
export function Page({ title, heading = title, children }: PageProps): VNode {
  useTitle(title);
  const headingElement = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    // The link that led here has gone, and a screen reader should say where it led.
    const isLost = document.activeElement?.contains(headingElement.current) &&
      history.state?.place > 1;
    if (isLost) headingElement.current!.focus({ preventScroll: true });
  }, []);
  const texts = uiTexts.value;
  const links = {
    "": [texts.games, ICONS.play],
    scores: [texts.myScores, ICONS.star],
    leaderboard: [texts.leaderboard, ICONS.scores],
    settings: [texts.settings, ICONS.settings],
  };
  return (
    <div class="page">
      <header class="masthead">
        <a class="logo" href={HOME_LINK}>
          <img src="icon.svg" alt="" width="40" height="40" /> <span>Coil</span>
        </a>
        <nav>
          {Object.entries(links).map(([screen, [label, icon]]) => (
            <a
              key={screen}
              href={`#/${screen}`}
              aria-current={route.value.screen === screen ? "page" : undefined}
            >
              <Icon path={icon} />
              {label}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <h1 ref={headingElement} tabIndex={-1}>{heading}</h1>
        {children}
      </main>
    </div>
  );
}
