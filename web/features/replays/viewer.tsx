import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { pixelOf } from "../../draw/painter.ts";
import type { Surface } from "../../draw/surface.ts";
import { checkValue, valueOfText } from "../../engine/binding/checks.ts";
import { Board } from "../../ui/game/board.tsx";
import { Readouts } from "../../ui/game/readouts.tsx";
import { SoundAndEffects } from "../../ui/game/sound_and_effects.tsx";
import { useLifetime, useTitle } from "../../ui/hooks.ts";
import { HOME_LINK } from "../../ui/links.ts";
import { reducedMotion } from "../../ui/media.ts";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { IconButton, ICONS } from "../../ui/parts/icon.tsx";
import { route } from "../../ui/router.ts";
import { leaderboardTexts } from "../leaderboard/mod.ts";
import { AboutReplay } from "./about_replay.tsx";
import { FileFaultNote, useFileOpening } from "./file_opening.tsx";
import { SeatPicker } from "./seat_picker.tsx";
import { replayTexts } from "./texts.ts";
import { Transport } from "./transport.tsx";
import { attachViewerKeys } from "./viewer_keys.ts";
import { Viewing } from "./viewing.ts";
import type { ProvedReplay } from "./with_replay.tsx";

/** To the list that the replay was chosen from, or home if a link led straight here. */
function goBack(): void {
  if (history.state?.place > 1) history.back();
  else location.hash = HOME_LINK;
}

interface CaptionProps {
  viewing: Viewing;
  surface: Surface;
}

/** How the game ended. It keeps clear of the head, which moves on screen as a world zooms out. */
function EndingCaption({ viewing, surface }: CaptionProps): VNode {
  const side = useSignal("top");
  useLifetime((signal) => {
    surface.addLayer(({ height }, projection) => {
      const { headX, headY } = viewing.scene;
      side.value = pixelOf(projection, headX, headY).y < height / 3 ? "bottom" : "top";
    }, signal);
  }, [viewing, surface]);
  const { status, cause } = viewing.scene;
  const ending = cause ?? (status === "won" ? "won" : "unfinished");
  return (
    <p class="replay-ending" role="status" data-side={side}>{replayTexts.value.endings[ending]}</p>
  );
}

/** What the board says: that a seek is under way, or how the game ended. */
function Caption({ viewing, surface }: CaptionProps): VNode | null {
  const texts = replayTexts.value;
  const seeking = useComputed(() => viewing.progress.value !== undefined);
  if (seeking.value) {
    // It hides the steps that rush by, which would flicker.
    return (
      <div class="seek-cover">
        <label class="panel">
          {texts.seeking}
          <progress value={viewing.progress} />
        </label>
      </div>
    );
  }
  if (viewing.phase.value !== "over") return null;
  return <EndingCaption viewing={viewing} surface={surface} />;
}

/** Throws a `CoilError` if the address names a seat that the game lacks. */
function openViewing({ rerun, seatNames }: ProvedReplay): Viewing {
  const viewing = new Viewing(rerun, seatNames);
  const seat = valueOfText(route.peek().query.get("seat") ?? "0");
  viewing.seat.value = checkValue("", "seat", seat, { min: 0, max: rerun.game.seats - 1 });
  return viewing;
}

export function Viewer(proved: ProvedReplay): VNode {
  const { rerun, view } = proved;
  const texts = replayTexts.value;
  const viewing = useMemo(() => openViewing(proved), [rerun]);
  const [surface, setSurface] = useState<Surface>();
  const { fault, clearFault } = useFileOpening();
  const { name } = view.texts.value;
  useTitle(`${name} · ${leaderboardTexts.value.replay}`);

  const heading = useRef<HTMLHeadingElement>(null);
  // A page that embeds the game keeps its own focus.
  useLifetime(() => document.hasFocus() && heading.current!.focus({ preventScroll: true }), []);
  useLifetime((signal) => {
    attachViewerKeys(viewing, signal);
    if (viewing.firstStep > 0) viewing.seek(viewing.firstStep);
    if (!reducedMotion.peek()) viewing.play();
  }, [viewing]);

  return (
    <main class="play viewer">
      <header>
        <IconButton path={ICONS.back} label={texts.back} onClick={goBack} />
        <h1 ref={heading} tabIndex={-1}>{name}</h1>
      </header>
      <Readouts live={viewing} view={view} />
      <Board
        live={viewing}
        view={view}
        onSurface={(surface) => {
          surface.canvas.onclick = () => viewing.toggle();
          setSurface(surface);
        }}
      >
        {surface && <Caption viewing={viewing} surface={surface} />}
      </Board>
      {surface && <SoundAndEffects live={viewing} view={view} surface={surface} />}
      <Transport viewing={viewing} />
      <AboutReplay {...proved}>
        {rerun.game.seats > 1 && <SeatPicker viewing={viewing} />}
      </AboutReplay>
      {fault && (
        <Dialog title={texts.cannotShow} onClose={clearFault}>
          <FileFaultNote {...fault} />
        </Dialog>
      )}
    </main>
  );
}
