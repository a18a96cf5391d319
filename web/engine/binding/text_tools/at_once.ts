// Outside the page, the tools are there from the start.

export * as textTools from "./tools.ts";

export function loadTextTools(): Promise<void> {
  return Promise.resolve();
}
