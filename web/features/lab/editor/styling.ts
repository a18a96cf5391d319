// CodeMirror writes its styles into a `<style>`, which the page's policy refuses.

/** In a shadow root it builds a sheet instead, if the browser can. */
export function rootIn(element: HTMLElement): HTMLElement | ShadowRoot {
  return "adoptedStyleSheets" in document ? element.attachShadow({ mode: "open" }) : element;
}

/** For the browsers that cannot, such as Safari before 16.4: a script may add to a sheet of the page. */
export function copyRefusedStyles(): void {
  const { sheet } = document.querySelector<HTMLLinkElement>("link[rel=stylesheet]")!;
  for (const style of document.head.querySelectorAll("style")) {
    if (!style.sheet && style.textContent.includes(".cm-scroller")) {
      sheet!.insertRule(`@media all {${style.textContent}}`, sheet!.cssRules.length);
    }
  }
}
