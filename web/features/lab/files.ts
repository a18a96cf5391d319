/** File names beside the page's scripts, filled in by the build. */
declare const LAB_FILES: Record<"editor" | "worker", string>;

/** The lab's large parts are built apart, so that only those who open it ever download them. */
export function addressOf(part: keyof typeof LAB_FILES): string {
  return new URL(LAB_FILES[part], import.meta.url).href;
}
