import { join } from "node:path";

/** The built page. This file runs from `scripts/cli` in a checkout, and from `dist/cli` in the package. */
export const PAGE_FOLDER: string = join(import.meta.dirname!, "..", "..", "dist", "page");
