/** The app's style sheet keeps this empty rule before its themes, so that they still have the last word. */
export const PLACE_FOR_STYLES = "@media all{}";

/** The build calls this from a module that has a style sheet of its own name. The page's policy allows no `<style>`. */
export function addStyles(styles: string): void {
  const isPlace = (rule: CSSRule): rule is CSSMediaRule =>
    rule instanceof CSSMediaRule && rule.media.mediaText === "all";
  const sheet = document.querySelector<HTMLLinkElement>("link[rel=stylesheet]")?.sheet;
  const place = [...sheet?.cssRules ?? []].find(isPlace);
  place?.insertRule(`@media all{${styles}}`, place.cssRules.length);
}
