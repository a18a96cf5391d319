import { useSignal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useState } from "preact/hooks";
import { Rerun } from "../../../play/replays/rerun.ts";
import { useLifetime } from "../../hooks.ts";
import { HOME_LINK } from "../../links.ts";
import type { Route } from "../../router.ts";
import { replayTexts } from "../../texts/en/replays.ts";
import { loadView } from "../../games/mod.ts";
import type { View } from "../../games/view.ts";
import { findReplay, type FoundReplay } from "./find_replay.ts";
import { Refusal } from "./refusal.tsx";

/** A replay whose claims are proved, at its start. */
export interface ProvedReplay extends FoundReplay {
  readonly rerun: Rerun;
  readonly view: View;
}

interface WithReplayProps {
  route: Route;
  Screen: FunctionComponent<ProvedReplay>;
}

/** Finds the replay that an address names and plays it through; then shows `Screen`, or why not. */
export function WithReplay({ route, Screen }: WithReplayProps): VNode {
  const [{ proved, error }, setResult] = useState<{ proved?: ProvedReplay; error?: unknown }>({});
  const progress = useSignal(0);

  useLifetime(async (signal) => {
    try {
      const found = await findReplay(route);
      const [rerun, view] = await Promise.all([
        Rerun.open(found.replay, signal, (fraction) => progress.value = fraction),
        loadView(found.replay.mode, found.replay.options),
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
