import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Replay } from "../../../engine/replay/format.ts";
import { packReplay } from "../../../play/replays/link.ts";
import { marksOf } from "../../../scores/marks.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Icon } from "../../parts/icon.tsx";
import { dailyTexts } from "../../texts/en/daily.ts";
import { replayTexts } from "../../texts/en/replays.ts";
import { scoreTexts } from "../../texts/en/scores.ts";
import { formatNumber } from "../../texts/format.ts";
import { fullLink, replayLink } from "../replays/addresses.ts";
import { Marks } from "../scores/score_words.tsx";
import { CopyField } from "./copy_field.tsx";
import { saveReplay } from "../replays/files.ts";
import { LATER_ICONS } from "../../parts/later_icons.ts";

/** The shortest limit on a message among the common chat programs. */
const CHAT_CHARACTERS = 2000;

interface ShareProps {
  replay: Replay;
  /** A daily challenge's line of text, offered before the link. */
  dailyLine?: string;
  /** The button's words, where there is room for more than "Share". */
  label?: string;
}

function Ways({ replay, dailyLine }: ShareProps): VNode {
  const texts = replayTexts.value;
  const packed = useMemo(() => packReplay(replay), [replay]);
  const link = packed && fullLink(replayLink(packed));
  const marks = marksOf(replay);
  return (
    <>
      {marks.length > 0 && (
        <p class="quiet">
          {scoreTexts.value.sharedWithMarks}
          <Marks marks={marks} />
        </p>
      )}
      {dailyLine && <CopyField label={dailyTexts.value.lineLabel} text={dailyLine} />}
      {link ? <CopyField label={texts.linkLabel} text={link} /> : <p>{texts.noLink}</p>}
      {link && link.length > CHAT_CHARACTERS && (
        <small>{texts.longLink(formatNumber(link.length))}</small>
      )}
      <button type="button" class="button" onClick={() => saveReplay(replay)}>
        <Icon path={LATER_ICONS.save} /> {texts.saveFile}
      </button>
    </>
  );
}

export function ShareButton(props: ShareProps): VNode {
  const [open, setOpen] = useState(false);
  const { share } = replayTexts.value;
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon path={LATER_ICONS.share} /> {props.label ?? share}
      </button>
      {open && (
        <Dialog title={share} onClose={() => setOpen(false)}>
          <Ways {...props} />
        </Dialog>
      )}
    </>
  );
}
