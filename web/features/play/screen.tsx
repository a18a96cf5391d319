import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Mode } from "../../engine/catalog.ts";
import { loadView } from "../../games/views.ts";
import { prepareForTexts } from "../../scores/own_text.ts";
import type { MatchSettings } from "../../ui/game/live.ts";
import { Match } from "../../ui/game/match.ts";
import type { View } from "../../ui/game/view.ts";
import { useLifetime, useLoaded } from "../../ui/hooks.ts";
import { settingsOf } from "../../ui/links.ts";
import type { Route } from "../../ui/router.ts";
import type { PlayVariant } from "./context.ts";
import { PlayScreen } from "./play_screen.tsx";

interface MatchScreenProps {
  settings: MatchSettings;
  variant?: PlayVariant;
}

/** Opens a match with these settings, and shows it. */
export function MatchScreen({ settings, variant = {} }: MatchScreenProps): VNode | null {
  const [{ opened, error }, setResult] = useState<{ opened?: [Match, View]; error?: unknown }>({});
  useLifetime(async (signal) => {
    try {
      const [match, view] = await Promise.all([
        (variant.open ?? Match.open)(settings),
        loadView(settings.mode),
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
  }, [settings]);
  if (error) throw error;
  return opened ? <PlayScreen match={opened[0]} view={opened[1]} variant={variant} /> : null;
}

async function readSettings(route: Route): Promise<MatchSettings> {
  await prepareForTexts([{
    mode: route.subject as Mode,
    options: Object.fromEntries(route.query),
  }]);
  return settingsOf(route);
}

export function Screen({ route }: { route: Route }): VNode | null {
  const { value: settings, error } = useLoaded(() => readSettings(route), [route]);
  if (error) throw error;
  return settings ? <MatchScreen settings={settings} /> : null;
}
