// Imports the score files of the original games.

export { ImportPreview, type ImportPreviewProps } from "./import_preview.tsx";
export { oldFileTexts } from "./texts.ts";
