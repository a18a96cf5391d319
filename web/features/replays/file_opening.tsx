import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useDrop } from "../../ui/use_drop.ts";
import { openReplay } from "./files.ts";
import { Details, reasonAgainst } from "./refusal_screen.tsx";
import { replayTexts } from "./texts.ts";

interface FileFault {
  readonly name: string;
  readonly error: unknown;
}

interface FileOpening {
  open(file: File | undefined): void;
  /** A file is held over the page. */
  dragging: boolean;
  fault?: FileFault;
  clearFault(): void;
}

/** Opens replay files, and takes those dropped anywhere on the page. */
export function useFileOpening(): FileOpening {
  const [fault, setFault] = useState<FileFault>();

  function open(file: File | undefined): void {
    if (file) openReplay(file).catch((error) => setFault({ name: file.name, error }));
  }

  const dragging = useDrop(([file]) => open(file));
  return { open, dragging, fault, clearFault: () => setFault(undefined) };
}

export function FileFaultNote({ name, error }: FileFault): VNode {
  return (
    <div class="file-fault" role="alert">
      <strong>
        <bdi>{name}</bdi>
      </strong>
      <p>{reasonAgainst(error) ?? replayTexts.value.fileUnread}</p>
      <Details error={error} />
    </div>
  );
}
