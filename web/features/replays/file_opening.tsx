import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { parseReplay } from "../../engine/replay/parse.ts";
import { checkReplaySize } from "../../engine/replay/read.ts";
import { replayLink } from "../../ui/links.ts";
import { useDrop } from "../../ui/use_drop.ts";
import { addressOfFile } from "./find_replay.ts";
import { Details, reasonAgainst } from "./refusal_screen.tsx";
import { replayTexts } from "./texts.ts";

interface FileFault {
  readonly name: string;
  readonly error: unknown;
}

interface FileOpening {
  open(files: File[]): void;
  /** A file is held over the page. */
  dragging: boolean;
  fault?: FileFault;
  clearFault(): void;
}

/** Opens replay files, and takes those dropped anywhere on the page. */
export function useFileOpening(): FileOpening {
  const [fault, setFault] = useState<FileFault>();

  async function open([file]: File[]): Promise<void> {
    if (!file) return;
    try {
      checkReplaySize(file.size);
      const replay = parseReplay(new Uint8Array(await file.arrayBuffer()));
      location.hash = replayLink(addressOfFile(replay));
    } catch (error) {
      setFault({ name: file.name, error });
    }
  }

  const dragging = useDrop(open);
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
