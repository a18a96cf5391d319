import { translated } from "../../ui/language.ts";

const en = {
  importOld: "Import old scores",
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
};

export const zhHans: typeof en = {
  importOld: "导入旧成绩",
  kinds: {
    classic: "经典的前十名，不含级别和日期。",
    orbs: "彩珠的历史记录",
  },
  encoding: "名字的编码",
  encodings: {
    "gbk": "简体中文（GBK）",
    "big5": "繁体中文（Big5）",
    "windows-1252": "西欧（Windows-1252）",
    "utf-8": "UTF-8",
    "utf-16le": "UTF-16LE",
    "utf-16be": "UTF-16BE",
  },
  dateOrder: "日期顺序",
  dateOrders: {
    dmy: "日在前",
    mdy: "月在前",
  },
  problems: {
    "empty": "此文件中没有成绩。",
    "too-large": "文件太大：成绩文件最大为 16 MiB。",
    "unrecognised": "这不是经典的 record.dat、彩珠的 record.txt，也不是 Coil 的备份。",
    "unmarked-utf-16": "文件是 UTF-16 编码，但缺少字节顺序标记（BOM）。请另存为 UTF-8。",
    "too-many-records": "文件太长：经典的排行榜最多十条记录。",
    "truncated": (record: number) => `文件在第 ${record} 条记录中间中断了。`,
    "damaged": (record: number) => `第 ${record} 条记录已损坏。请使用未经编辑器保存的副本。`,
    "encoding-wrong": (record: number) => `第 ${record} 条记录的名字不是此编码。`,
    "encoding-unsure": "文件未注明名字的编码。请选择显示正确的一项。",
    "noEncoding": "名字不是 GBK、Big5、Windows-1252 或 UTF-8 编码。",
    "date-order-unsure": (date: string, line: string) =>
      `无法分辨第 ${line} 行 ${date} 中的日和月。请选择顺序。`,
    "date-order-mixed": (dayLine: string, monthLine: string) =>
      `第 ${dayLine} 行日在前，第 ${monthLine} 行月在前。请选择一种顺序，或拆分文件。`,
  },
  titleLine: "已作为标题跳过：",
  unreadable: (count: string) => `有 ${count} 行无法读取，不会导入：`,
  line: (line: string, reason: string) => `第 ${line} 行：${reason}。`,
  lineFaults: {
    "form": "格式应为“日期 时间 Score= 数字”",
    "date": "开头应为 1970 至 2099 年的有效日期",
    "time": "时间应形如 14:05:09 或 下午 02:05:09",
    "score": "分数应为整数",
    "date-order": "按此顺序，该日期不存在",
  },
  andMore: (count: string) => `还有 ${count} 条`,
  cancel: "取消",
  import: "导入",
  importCount: (count: string) => `导入 ${count} 条`,
};

export const zhHant: typeof en = {
  importOld: "匯入舊成績",
  kinds: {
    classic: "經典的前十名，不含等級和日期。",
    orbs: "彩珠的歷史紀錄",
  },
  encoding: "名字的編碼",
  encodings: {
    "gbk": "簡體中文（GBK）",
    "big5": "繁體中文（Big5）",
    "windows-1252": "西歐（Windows-1252）",
    "utf-8": "UTF-8",
    "utf-16le": "UTF-16LE",
    "utf-16be": "UTF-16BE",
  },
  dateOrder: "日期順序",
  dateOrders: {
    dmy: "日在前",
    mdy: "月在前",
  },
  problems: {
    "empty": "此檔案中沒有成績。",
    "too-large": "檔案太大：成績檔案最大為 16 MiB。",
    "unrecognised": "這不是經典的 record.dat、彩珠的 record.txt，也不是 Coil 的備份。",
    "unmarked-utf-16": "檔案是 UTF-16 編碼，但缺少位元組順序記號（BOM）。請另存為 UTF-8。",
    "too-many-records": "檔案太長：經典的排行榜最多十筆紀錄。",
    "truncated": (record: number) => `檔案在第 ${record} 筆紀錄中間中斷了。`,
    "damaged": (record: number) => `第 ${record} 筆紀錄已損壞。請使用未經編輯器儲存的副本。`,
    "encoding-wrong": (record: number) => `第 ${record} 筆紀錄的名字不是此編碼。`,
    "encoding-unsure": "檔案未註明名字的編碼。請選擇顯示正確的一項。",
    "noEncoding": "名字不是 GBK、Big5、Windows-1252 或 UTF-8 編碼。",
    "date-order-unsure": (date: string, line: string) =>
      `無法分辨第 ${line} 行 ${date} 中的日和月。請選擇順序。`,
    "date-order-mixed": (dayLine: string, monthLine: string) =>
      `第 ${dayLine} 行日在前，第 ${monthLine} 行月在前。請選擇一種順序，或分割檔案。`,
  },
  titleLine: "已視為標題略過：",
  unreadable: (count: string) => `有 ${count} 行無法讀取，不會匯入：`,
  line: (line: string, reason: string) => `第 ${line} 行：${reason}。`,
  lineFaults: {
    "form": "格式應為「日期 時間 Score= 數字」",
    "date": "開頭應為 1970 至 2099 年的有效日期",
    "time": "時間應形如 14:05:09 或 下午 02:05:09",
    "score": "分數應為整數",
    "date-order": "依此順序，該日期不存在",
  },
  andMore: (count: string) => `還有 ${count} 筆`,
  cancel: "取消",
  import: "匯入",
  importCount: (count: string) => `匯入 ${count} 筆`,
};

export const oldFileTexts = /* @__PURE__ */ translated("old_files", en);
