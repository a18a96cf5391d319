/** What the build tells the service worker. */
export interface OfflineManifest {
  /** The page names it too. A worker sends it to every tab when it takes over. */
  readonly version: string;
  /** Relative to the page. */
  readonly files: readonly string[];
}

/** Each tab holds this lock while a round runs in it, and the worker's downloads wait for it. */
export const ROUND_LOCK = "coil round";

/** Begins the names of the lab's large files. They are kept only once a tab has sent it as a message. */
export const LAB_PREFIX = "lab-";
