import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { formatNumber, formatTime } from "../../../ui/format.ts";
import { replayLink } from "../../../ui/links.ts";
import { Icon, ICONS } from "../../../ui/parts/icon.tsx";
import { documentsAreDurable } from "../../documents/mod.ts";
import { addressOfFile } from "../../replays/mod.ts";
import type { Editor } from "../editor.ts";
import { type Fault, isWarning } from "../model/faults.ts";
import type { Point } from "../model/grid.ts";
import type { Answer, PilotCheck } from "../pilot_check.ts";
import { editorTexts } from "../texts.ts";

interface Message {
  readonly tone: "good" | "bad" | "plain";
  readonly words: string;
  readonly button?: [label: string, press: () => void];
  readonly progress?: number;
}

const TONE_ICONS = { good: ICONS.sent, bad: ICONS.refused, plain: ICONS.help };

function pointAt(editor: Editor, cell: Point): void {
  editor.camera.closeIn(cell);
  editor.moveTo(cell);
}

/** Points at a fault, or else hands over the tile that is missing. */
export function showFault(editor: Editor, { cells, symbol }: Fault): void {
  if (cells.length > 0) pointAt(editor, cells[0]);
  else editor.chooseTile(symbol);
}

/** The cell that the pilot says cannot be reached. */
export function unreachedCell(answer?: Answer): Point | undefined {
  const { x, y } = answer?.verdict === "impossible" ? answer : {} as Partial<Point>;
  return x === undefined || y === undefined ? undefined : { x, y };
}

function ofFaults(editor: Editor, [fault, ...others]: Fault[]): Message {
  const texts = editorTexts.value;
  const more = others.length > 0 ? ` ${texts.moreFaults(others.length)}` : "";
  return {
    tone: isWarning(fault) ? "plain" : "bad",
    words: texts.faults[fault.kind](fault.symbol) + more,
    button: [fault.cells.length > 0 ? texts.show : texts.place, () => showFault(editor, fault)],
  };
}

function ofAnswer(editor: Editor, check: PilotCheck, answer: Answer): Message {
  const { pilot, show } = editorTexts.value;
  switch (answer.verdict) {
    case "asking": {
      const button: Message["button"] = [pilot.cancel, () => check.forget()];
      return { tone: "plain", words: pilot.asking, button, progress: answer.done };
    }
    case "won": {
      const watch = (): string => location.hash = replayLink(addressOfFile(answer.replay));
      const words = pilot.won(formatTime(answer.timeMs));
      return { tone: "good", words, button: [pilot.watch, watch] };
    }
    case "impossible": {
      const cell = unreachedCell(answer);
      const button: Message["button"] = cell && [show, () => pointAt(editor, cell)];
      return { tone: "bad", words: pilot.impossible[answer.reason], button };
    }
    default:
      return { tone: "plain", words: pilot[answer.verdict] };
  }
}

interface StatusProps {
  editor: Editor;
  check: PilotCheck;
  faults: ReadonlySignal<Fault[]>;
}

function messageOf({ editor, check, faults }: StatusProps): Message {
  const texts = editorTexts.value;
  const { draft, notice } = editor;
  void draft.revision.value;
  if (check.answer.value) return ofAnswer(editor, check, check.answer.value);
  if (notice.value) return { tone: "plain", words: texts.notices[notice.value] };
  if (faults.value.length > 0) return ofFaults(editor, faults.value);
  if (!documentsAreDurable.value) return { tone: "bad", words: texts.notSaved };
  const { width, height } = draft.grid;
  return {
    tone: "good",
    words: texts.ready(`${width} × ${height}`, formatNumber(draft.count("*"))),
  };
}

/** One line of fixed height, so that no message moves the map. */
export function Status(props: StatusProps): VNode {
  const { tone, words, button, progress } = messageOf(props);
  return (
    <div class="editor-status" data-tone={tone}>
      <Icon path={TONE_ICONS[tone]} />
      <p role="status">{words}</p>
      {button && <button type="button" class="button" onClick={button[1]}>{button[0]}</button>}
      {progress !== undefined && <progress value={progress} aria-label={words} />}
    </div>
  );
}
