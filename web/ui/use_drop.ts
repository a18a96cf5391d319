import { useState } from "preact/hooks";
import { useLifetime } from "./hooks.ts";

/** Takes files dropped anywhere on the page, and tells whether some are being dragged over it. */
export function useDrop(onFiles: (files: File[]) => void): boolean {
  const [dragging, setDragging] = useState(false);
  useLifetime((signal) => {
    // Each element on the way reports entering and leaving, so only the balance tells.
    let depth = 0;
    function listen(type: `drag${"enter" | "leave" | "over"}` | "drop", change: () => void): void {
      addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        change();
        setDragging(depth > 0);
        if (type === "drop") onFiles([...event.dataTransfer.files]);
      }, { signal });
    }
    listen("dragenter", () => depth++);
    listen("dragover", () => depth ||= 1);
    listen("dragleave", () => depth--);
    listen("drop", () => depth = 0);
  }, []);
  return dragging;
}
