import type { VNode } from "preact";
import { useRef } from "preact/hooks";

interface FileButtonProps {
  label: string;
  onFiles(files: File[]): void;
  /** The main action of a screen that opens one file. */
  primary?: boolean;
}

export function FileButton({ label, onFiles, primary }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  function take(): void {
    // The screen may have been left while the picker was open.
    if (!input.current) return;
    onFiles([...input.current.files!]);
    // Or choosing the same file again would be no change.
    input.current.value = "";
  }
  return (
    <>
      <button
        type="button"
        class={primary ? "button primary" : "button"}
        onClick={() => input.current!.click()}
      >
        {label}
      </button>
      <input
        ref={input}
        type="file"
        multiple={!primary}
        hidden
        aria-label={label}
        onChange={take}
      />
    </>
  );
}
