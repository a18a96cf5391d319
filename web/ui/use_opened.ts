import { useState } from "preact/hooks";
import { useLifetime } from "./hooks.ts";

/** What `open` gives, once it has. It is closed after the component and its children have gone. */
export function useOpened<Opened extends { close(): void }>(
  open: () => Promise<Opened>,
  onError: (error: unknown) => void,
): Opened | undefined {
  const [opened, setOpened] = useState<Opened>();
  useLifetime(async (signal) => {
    try {
      const made = await open();
      if (signal.aborted) return made.close();
      signal.addEventListener("abort", () => queueMicrotask(() => made.close()));
      setOpened(made);
    } catch (error) {
      if (!signal.aborted) onError(error);
    }
  }, []);
  return opened;
}
