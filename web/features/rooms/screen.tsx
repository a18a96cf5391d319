import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { readRoomCode } from "../../rooms/address.ts";
import { replaceRoute, type Route } from "../../ui/router.ts";
import { Entrance } from "./entrance.tsx";
import { addressOf, projectorLink, roomLink } from "./links.ts";
import { Room } from "./room.tsx";
import { Visit } from "./visit.ts";

function Visited({ code, isProjector }: { code: string; isProjector: boolean }): VNode {
  const visit = useMemo(() => new Visit(addressOf(code), isProjector), []);
  useLayoutEffect(() => {
    visit.open();
    return () => visit.close();
  }, []);
  return <Room visit={visit} />;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** `#/room`, `#/room/CODE` and `#/room/CODE/screen`. */
export function Screen({ route }: { route: Route }): VNode | null {
  const isProjector = /\/screen$/i.test(route.subject);
  const typed = decoded(route.subject.replace(/\/screen$/i, ""));
  const code = readRoomCode(typed);
  const respelt = code && code !== typed && (isProjector ? projectorLink : roomLink)(code);
  useLayoutEffect(() => void (respelt && replaceRoute(respelt)), []);
  if (respelt) return null;
  return code ? <Visited code={code} isProjector={isProjector} /> : <Entrance typed={typed} />;
}
