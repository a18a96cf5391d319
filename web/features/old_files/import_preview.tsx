import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Choices, OldFile, OldFileReader, OrbsFile } from "../../scores/old_files/mod.ts";
import { oldName } from "../../scores/old_scores.ts";
import { formatClockTime, formatNumber } from "../../ui/format.ts";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { scoreTexts } from "../scores/mod.ts";
import { oldFileTexts } from "./texts.ts";

const ROWS_SHOWN = 10;
const SAMPLES_SHOWN = 3;

/** One way to read the file, with some of what it would give. */
interface Reading {
  choices: Choices;
  label: string;
  sample: string;
  chosen: boolean;
}

function readingsOf(file: OldFile): Reading[] {
  const texts = oldFileTexts.value;
  if (file.game === "classic") {
    return file.candidates.map(({ encoding, rows }) => ({
      choices: { encoding },
      label: texts.encodings[encoding],
      sample: rows.map(({ name }) => oldName(name)).filter((name) => /\P{ASCII}/u.test(name))
        .slice(0, SAMPLES_SHOWN).join(" · "),
      chosen: encoding === file.encoding,
    }));
  }
  if (file.game !== "orbs") return [];
  return file.candidates.map(({ dateOrder, rows }) => ({
    choices: { dateOrder },
    label: texts.dateOrders[dateOrder],
    sample: rows.slice(0, SAMPLES_SHOWN)
      .map(({ playedAt }) => formatClockTime(playedAt, { dateStyle: "long" })).join(" · "),
    chosen: dateOrder === file.dateOrder,
  }));
}

function describeProblem({ problem, rows }: OldFile): string | undefined {
  const texts = oldFileTexts.value.problems;
  switch (problem?.code) {
    case undefined:
      return rows.length === 0 ? texts.empty : undefined;
    case "too-large":
    case "unrecognised":
    case "unmarked-utf-16":
    case "too-many-records":
      return texts[problem.code];
    case "truncated":
    case "damaged":
    case "encoding-wrong":
      return texts[problem.code](problem.record);
    case "encoding-unsure":
      return problem.candidates.length > 0 ? texts[problem.code] : texts.noEncoding;
    case "date-order-unsure":
      return texts[problem.code](problem.date, formatNumber(problem.line));
    case "date-order-mixed":
      return texts[problem.code](formatNumber(problem.dmyLine), formatNumber(problem.mdyLine));
  }
}

function UnreadableLines({ unreadable, unreadableCount }: OrbsFile): VNode {
  const texts = oldFileTexts.value;
  return (
    <>
      <p class="warning">{texts.unreadable(formatNumber(unreadableCount))}</p>
      <ul class="unreadable-lines" tabIndex={0}>
        {unreadable.map(({ line, text, fault }) => (
          <li key={line}>
            {texts.line(formatNumber(line), texts.lineFaults[fault])}{" "}
            <bdi class="quiet">{text}</bdi>
          </li>
        ))}
      </ul>
    </>
  );
}

function FirstRows({ rows }: OldFile): VNode {
  return (
    <table class="score-table">
      <tbody>
        {rows.slice(0, ROWS_SHOWN).map((row, place) => (
          <tr key={place}>
            <td class="score-about">
              {"name" in row
                ? <bdi>{oldName(row.name) || scoreTexts.value.unnamed}</bdi>
                : formatClockTime(row.playedAt)}
            </td>
            <td class="score-points">{formatNumber(row.score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export interface ImportPreviewProps {
  name: string;
  read: OldFileReader;
  /** With no file, the player has declined. */
  answer(file?: OldFile): void;
}

/** What an old score file would bring in. Nothing is guessed: a doubt waits for the player's choice. */
export function ImportPreview({ name, read, answer }: ImportPreviewProps): VNode {
  const texts = oldFileTexts.value;
  const [choices, setChoices] = useState<Choices>({});
  const file = useMemo(() => read(choices), [choices]);
  const readings = readingsOf(file);
  const problem = describeProblem(file);
  const count = formatNumber(file.rows.length);
  return (
    <Dialog title={texts.importOld} onClose={() => answer()}>
      <p class="preview-name">
        <bdi>{name}</bdi>
        {file.game && <small>{texts.kinds[file.game]}</small>}
      </p>
      {problem && <p class={readings.length > 0 ? undefined : "warning"} role="alert">{problem}</p>}
      {readings.length > 0 && (
        <fieldset class="readings">
          <legend>{file.game === "classic" ? texts.encoding : texts.dateOrder}</legend>
          {readings.map(({ choices, label, sample, chosen }) => (
            <label key={label}>
              <input
                type="radio"
                name="reading"
                checked={chosen}
                onChange={() => setChoices(choices)}
              />
              <span>
                {label}{" "}
                <small>
                  <bdi>{sample}</bdi>
                </small>
              </span>
            </label>
          ))}
        </fieldset>
      )}
      {file.game === "orbs" && file.title && (
        <p class="quiet preview-name">
          {texts.titleLine} <bdi>{file.title}</bdi>
        </p>
      )}
      {file.game === "orbs" && file.unreadableCount > 0 && <UnreadableLines {...file} />}
      {!problem && <FirstRows {...file} />}
      {file.rows.length > ROWS_SHOWN && (
        <small>{texts.andMore(formatNumber(file.rows.length - ROWS_SHOWN))}</small>
      )}
      <div class="actions preview-actions">
        <button type="button" class="button" onClick={() => answer()}>{texts.cancel}</button>
        <button
          type="button"
          class="button primary"
          disabled={!!problem}
          onClick={() => answer(file)}
        >
          {problem ? texts.import : texts.importCount(count)}
        </button>
      </div>
    </Dialog>
  );
}
