/** What the build tells the service worker. Paths are relative to the page. */
export interface OfflineManifest {
  readonly version: string;
  /** The script that this version's `index.html` names. */
  readonly entry: string;
  readonly files: readonly string[];
  /** By language. These are kept only once that language is used. */
  readonly translations: Readonly<Record<string, readonly string[]>>;
}

/** What a page asks of it. */
export interface WorkerRequest {
  readonly keepLanguage: string;
}
