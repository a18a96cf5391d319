import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Match } from "../../../play/match.ts";
import type { Terms } from "../../../play/terms.ts";
import { useLifetime } from "../../hooks.ts";
import { termsOf } from "../../links.ts";
import { Problem } from "../../problem.tsx";
import type { Route } from "../../router.ts";
import { loadView } from "../../games/mod.ts";
import type { View } from "../../games/view.ts";
import { PlayScreen, type PlayScreenProps } from "./play_screen.tsx";

interface MatchScreenProps extends Pick<PlayScreenProps, "Companion"> {
  terms: Terms;
  Kind?: typeof Match;
}

/** Opens a match on these terms, and shows it. */
export function MatchScreen({ terms, Kind = Match, Companion }: MatchScreenProps): VNode | null {
  const [{ opened, error }, setResult] = useState<{ opened?: [Match, View]; error?: unknown }>({});
  useLifetime(async (signal) => {
    try {
      const [match, view] = await Promise.all([
        Kind.open(terms),
        loadView(terms.mode, terms.options),
      ]);
      if (signal.aborted) return match.close();
      // Closed once the screen's own clean-ups have run, as they may still read the game.
      signal.addEventListener("abort", () => queueMicrotask(() => match.close()));
      const built = match.newRound();
      setResult({ opened: [match, view] });
      await built;
    } catch (error) {
      if (!signal.aborted) setResult({ error });
    }
  }, [terms]);
  if (error) return <Problem error={error} />;
  return opened ? <PlayScreen match={opened[0]} view={opened[1]} Companion={Companion} /> : null;
}

export function PlayRoute({ route }: { route: Route }): VNode {
  return <MatchScreen terms={useMemo(() => termsOf(route), [route])} />;
}
