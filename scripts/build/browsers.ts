/** The oldest browsers that the page runs in. The build and the checks all read this. */
export const OLDEST_BROWSERS = { chrome: "98", firefox: "98", safari: "15.4" } as const;

/** As esbuild spells them. */
export const ESBUILD_TARGETS: string[] = Object.entries(OLDEST_BROWSERS).map((each) =>
  each.join("")
);

/** A version such as "15.4" as one number that keeps the order, the way lightningcss takes it. */
export function versionNumber(version: string): number {
  const [major, minor = 0] = version.replace("≤", "").split(".").map(Number);
  return major << 16 | minor << 8;
}
