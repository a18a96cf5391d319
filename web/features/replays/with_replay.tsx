import { useSignal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useState } from "preact/hooks";
import { loadView } from "../../games/views.ts";
import type { View } from "../../ui/game/view.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { HOME_LINK } from "../../ui/links.ts";
import type { Route } from "../../ui/router.ts";
import { findReplay, type FoundReplay } from "./find_replay.ts";
import { Refusal } from "./refusal_screen.tsx";
import { Rerun } from "./rerun.ts";
import { replayTexts } from "./texts.ts";

/** A replay whose claims are proved, at its start. */
export interface ProvedReplay extends FoundReplay {
  readonly rerun: Rerun;
  readonly view: View;
}

interface WithReplayProps {
  route: Route;
  seekable?: boolean;
  Screen: FunctionComponent<ProvedReplay>;
}

/** Finds the replay that an address names and plays it through; then shows `Screen`, or why not. */
export function WithReplay({ route, seekable, Screen }: WithReplayProps): VNode {
  const [{ proved, error }, setResult] = useState<{ proved?: ProvedReplay; error?: unknown }>({});
  const progress = useSignal(0);

  useLifetime(async (signal) => {
    try {
      const found = await findReplay(route);
      const [rerun, view] = await Promise.all([
        Rerun.open(found.replay, signal, { seekable, onProgress: (done) => progress.value = done }),
        loadView(found.replay.mode),
      ]);
      if (!signal.aborted) setResult({ proved: { ...found, rerun, view } });
    } catch (error) {
      if (!signal.aborted) setResult({ error });
    }
  }, [route]);

  if (error) return <Refusal error={error} />;
  if (proved) return <Screen {...proved} />;
  return (
    <main class="problem checking">
      <div class="panel">
        <label>
          {replayTexts.value.checking}
          <progress value={progress} />
        </label>
        <a class="button" href={HOME_LINK}>{replayTexts.value.cancel}</a>
      </div>
    </main>
  );
}
