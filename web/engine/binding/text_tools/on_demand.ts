// In the page, the tools load on demand: they are a tenth of a first download, and few rounds need them.

/** Missing until they are loaded. Whatever takes in a text, from an address or from storage, sees to that. */
export let textTools: typeof import("./tools.ts");

export async function loadTextTools(): Promise<void> {
  textTools ??= await import("./tools.ts");
}
