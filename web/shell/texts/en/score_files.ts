import { section } from "../section.ts";

export const fileTexts = section({
  title: "Backups and files",
  aboutBackups: "Scores stay in this browser. One file holds them all, with replays and settings.",
  aboutOldFiles: "Played the originals? Choose or drop Classic's record.dat or Orbs' record.txt.",
  aboutOthers: "Take your history to a spreadsheet, or watch a saved replay.",
  backUp: "Back up",
  restore: "Restore",
  importOld: "Import old scores",
  exportCsv: "Export CSV",
  openReplay: "Open a replay",
  dropHere: "Drop a backup or an old score file",
  working: "Working",
  saved: (count: string) => `Games in the file: ${count}.`,
  added: (added: string, known: string) => `Games added: ${added}. Already here: ${known}.`,
  stopped: {
    blocked: (count: string) => `This browser blocks storage. Games added: ${count}.`,
    full: (count: string) =>
      `Storage is full. Games added: ${count}. Make room and open the file again for the rest.`,
  },
  failed: "The browser could not read or write it.",
  nothingChanged: "Nothing was changed.",
  backupFaults: {
    "too-large": (_line: string) => "It is too large: a backup has at most 4 GiB.",
    "not-a-backup": (_line: string) => "It is not a Coil backup.",
    "newer": (_line: string) => "A newer Coil made it. Update, and try again.",
    "not-unicode": (_line: string) =>
      "It is damaged, or was saved again in an encoding other than UTF-8 or UTF-16.",
    "unmarked-utf-16": (_line: string) =>
      "It is in UTF-16 with no byte order mark. Save it again as UTF-8.",
    "cut-short": (_line: string) => "It is cut short: its end is missing.",
    "damaged": (line: string) => `Line ${line} is damaged.`,
  },
  kinds: {
    classic: "Classic's top ten. It holds no levels or dates.",
    orbs: "Orbs' history",
  },
  encoding: "Encoding of the names",
  encodings: {
    "gbk": "Simplified Chinese (GBK)",
    "big5": "Traditional Chinese (Big5)",
    "windows-1252": "Western (Windows-1252)",
    "utf-8": "UTF-8",
    "utf-16le": "UTF-16LE",
    "utf-16be": "UTF-16BE",
  },
  dateOrder: "Order of the dates",
  dateOrders: {
    dmy: "Day first",
    mdy: "Month first",
  },
  problems: {
    "empty": "This file holds no scores.",
    "too-large": "It is too large: a score file has at most 16 MiB.",
    "unrecognised": "This is not Classic's record.dat, Orbs' record.txt or a Coil backup.",
    "unmarked-utf-16": "It is in UTF-16 with no byte order mark. Save it again as UTF-8.",
    "too-many-records": "It is too long for Classic's table, which has at most ten records.",
    "truncated": (record: number) => `The file ends in the middle of record ${record}.`,
    "damaged": (record: number) =>
      `Record ${record} is damaged. Use a copy that no editor has saved.`,
    "encoding-wrong": (record: number) => `The name in record ${record} is not in this encoding.`,
    "encoding-unsure":
      "The file does not say how its names are written. Choose the reading that looks right.",
    "noEncoding": "The names are in none of GBK, Big5, Windows-1252 and UTF-8.",
    "date-order-unsure": (date: string, line: string) =>
      `Day and month cannot be told apart in ${date} on line ${line}. Choose their order.`,
    "date-order-mixed": (dayLine: string, monthLine: string) =>
      `Line ${dayLine} has the day first, and line ${monthLine} the month. Choose an order, or split the file.`,
  },
  titleLine: "Passed over as a title:",
  unreadable: (count: string) => `Lines that cannot be read, and are left out: ${count}`,
  line: (line: string, reason: string) => `Line ${line}: ${reason}.`,
  lineFaults: {
    "form": "it must be DATE TIME Score= NUMBER",
    "date": "it must start with a real date of 1970 to 2099",
    "time": "its time must be like 14:05:09 or 2:05:09 PM",
    "score": "its score must be a whole number",
    "date-order": "its date does not exist in this order",
  },
  andMore: (count: string) => `and ${count} more`,
  cancel: "Cancel",
  import: "Import",
  importCount: (count: string) => `Import ${count}`,
}, {
  "zh-Hans": () => import("../zh_hans/score_files.ts"),
  "zh-Hant": () => import("../zh_hant/score_files.ts"),
});
