import type { VNode } from "preact";
import { checkSetup } from "../../../engine/setup.ts";
import { formatNumber, formatTime } from "../../../ui/format.ts";
import { useLoaded } from "../../../ui/hooks.ts";
import { fullLink, playLink, raceLink } from "../../../ui/links.ts";
import { LINK_LIMITS, packReplay } from "../../../ui/packed_replay.ts";
import { CopyField } from "../../../ui/parts/copy_field.tsx";
import { Icon, ICONS } from "../../../ui/parts/icon.tsx";
import { bestReplay } from "../../scores/mod.ts";
import { CHAT_CHARACTERS, sharingTexts } from "../../sharing/mod.ts";
import { saveLevelFile } from "../drafts/level_files.ts";
import type { Draft } from "../model/draft.ts";
import { editorTexts } from "../texts.ts";

interface Offer {
  /** None, if it would be too long. */
  readonly link?: string;
  /** The time of the author's best win. */
  readonly bestMs?: number;
  readonly hasGhost: boolean;
}

async function offerOf({ text, header }: Draft): Promise<Offer> {
  const setup = checkSetup("trial", { level: text });
  // Only a win scores, so only a win is ranked.
  const best = await bestReplay(setup);
  const bestMs = best && 1000 * header.limit - best.score.score;
  const packed = best && packReplay(best.replay);
  if (packed) return { link: fullLink(raceLink(packed)), bestMs, hasGhost: true };
  const link = fullLink(playLink(setup));
  return { link: link.length > LINK_LIMITS.characters ? undefined : link, bestMs, hasGhost: false };
}

function Link({ draft }: { draft: Draft }): VNode | null {
  const texts = editorTexts.value.sharing;
  const { value: offer, error } = useLoaded(() => offerOf(draft), [draft.revision.value]);
  if (error) throw error;
  if (!offer) return null;
  const { link, bestMs, hasGhost } = offer;
  if (!link) return <p>{texts.tooLong}</p>;
  const withoutGhost = bestMs === undefined ? texts.noGhost : texts.ghostTooLong;
  return (
    <>
      <p>{hasGhost ? texts.ghost(formatTime(bestMs!)) : withoutGhost}</p>
      <CopyField label={texts.link} text={link} />
      {link.length > CHAT_CHARACTERS && (
        <small>{sharingTexts.value.longLink(formatNumber(link.length))}</small>
      )}
    </>
  );
}

interface ShareProps {
  draft: Draft;
  isPlayable: boolean;
  onEditText(): void;
}

export function Share({ draft, isPlayable, onEditText }: ShareProps): VNode {
  const texts = editorTexts.value;
  return (
    <>
      {isPlayable ? <Link draft={draft} /> : <p>{texts.sharing.unplayable}</p>}
      <button
        type="button"
        class="button"
        onClick={() => saveLevelFile(draft.header.name, draft.text)}
      >
        <Icon path={ICONS.save} /> {sharingTexts.value.saveFile}
      </button>
      <button type="button" class="button" onClick={onEditText}>
        <Icon path={ICONS.rename} /> {texts.editText}
      </button>
    </>
  );
}
