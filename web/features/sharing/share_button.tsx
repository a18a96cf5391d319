import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { catalog } from "../../engine/catalog.ts";
import type { Replay } from "../../engine/replay/format.ts";
import { marksOf } from "../../scores/ranking.ts";
import { formatNumber } from "../../ui/format.ts";
import { fullLink, replayLink } from "../../ui/links.ts";
import { packReplay } from "../../ui/packed_replay.ts";
import { CopyField } from "../../ui/parts/copy_field.tsx";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { saveFile } from "../../ui/save_file.ts";
import { Marks } from "../scores/mod.ts";
import { sharingTexts } from "./texts.ts";

/** The shortest limit on a message among the common chat programs. */
export const CHAT_CHARACTERS = 2000;

export function saveReplay(replay: Replay): void {
  const { mode, daily, score, steps } = replay;
  const result = catalog[mode].isRace ? `${steps}-steps` : score;
  const name = daily ? `coil-${mode}-${daily}-${result}` : `coil-${mode}-${result}`;
  const file = new Blob([JSON.stringify(replay), "\n"], { type: "application/json" });
  saveFile(`${name}.json`, file);
}

interface ShareProps {
  replay: Replay;
  /** A daily challenge's line of text, offered before the link. */
  dailyLine?: string;
  /** The button's words, where there is room for more than "Share". */
  label?: string;
}

function Ways({ replay, dailyLine }: ShareProps): VNode {
  const texts = sharingTexts.value;
  const packed = useMemo(() => packReplay(replay), [replay]);
  const link = packed && fullLink(replayLink(packed));
  const marks = marksOf(replay);
  return (
    <>
      {marks.length > 0 && (
        <p class="quiet">
          {texts.sharedWithMarks}
          <Marks marks={marks} />
        </p>
      )}
      {dailyLine && <CopyField label={texts.lineLabel} text={dailyLine} />}
      {link ? <CopyField label={texts.linkLabel} text={link} /> : <p>{texts.noLink}</p>}
      {link && link.length > CHAT_CHARACTERS && (
        <small>{texts.longLink(formatNumber(link.length))}</small>
      )}
      <button type="button" class="button" onClick={() => saveReplay(replay)}>
        <Icon path={ICONS.save} /> {texts.saveFile}
      </button>
    </>
  );
}

export function ShareButton(props: ShareProps): VNode {
  const [open, setOpen] = useState(false);
  const { share } = sharingTexts.value;
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon path={ICONS.share} /> {props.label ?? share}
      </button>
      {open && (
        <Dialog title={share} onClose={() => setOpen(false)}>
          <Ways {...props} />
        </Dialog>
      )}
    </>
  );
}
