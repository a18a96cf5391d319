import type { VNode } from "preact";
import { checkValue } from "../../engine/binding/checks.ts";
import { type Mode, MODES } from "../../engine/catalog.ts";
import { loadView } from "../../games/views.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { playLink } from "../../ui/links.ts";
import { lastSetup } from "../../ui/options/last_setups.ts";
import { Page } from "../../ui/parts/page.tsx";
import { useReturnToLink } from "../../ui/place.ts";
import { replaceRoute, type Route } from "../../ui/router.ts";
import { StorageWarning, useCurrentLeaders } from "../scores/mod.ts";

/** A game's levels, with the progress that follows from the games on this device. */
export function Screen({ route }: { route: Route }): VNode | null {
  const mode = checkValue<Mode>("", "game", route.subject, MODES);
  const scores = useCurrentLeaders(mode);
  const { value, error } = useLoaded(async () => {
    const view = await loadView(mode);
    if (view.campaign) return { view, Levels: await view.campaign.loadMap() };
    replaceRoute(playLink(lastSetup(mode)));
  }, [mode]);
  useReturnToLink(!!value && !!scores);
  if (error) throw error;
  if (!value) return null;
  return (
    <Page title={value.view.texts.value.name}>
      <StorageWarning />
      {scores && <value.Levels scores={scores} />}
    </Page>
  );
}
