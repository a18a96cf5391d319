import { translated } from "../../ui/language.ts";

const en = {
  title: "Daily challenge",
  lineLabel: "Your result, as a line of text",
  line: (date: string, game: string, score: string) =>
    `Coil daily ${date} (${game}): I scored ${score}.`,
  share: "Share",
  linkLabel: "A link that holds the whole replay",
  longLink: (characters: string) =>
    `This link has ${characters} characters, and some apps cut long links. A file is safer.`,
  noLink: "This replay is too long for a link. Save it as a file, and share that.",
  saveFile: "Save as a file",
  sharedWithMarks: "Whoever opens it sees how it was played:",
};

export const zhHans: typeof en = {
  title: "每日挑战",
  lineLabel: "一句话晒成绩",
  line: (date: string, game: string, score: string) =>
    `Coil 每日挑战 ${date}（${game}）：我得了 ${score} 分。`,
  share: "分享",
  linkLabel: "包含完整回放的链接",
  longLink: (characters: string) =>
    `此链接有 ${characters} 个字符，部分应用会截断长链接，建议改用文件。`,
  noLink: "此回放太长，无法放入链接。请保存为文件后分享。",
  saveFile: "保存为文件",
  sharedWithMarks: "对方会看到本局的标记：",
};

export const zhHant: typeof en = {
  title: "每日挑戰",
  lineLabel: "用一句話分享成績",
  line: (date: string, game: string, score: string) =>
    `Coil 每日挑戰 ${date}（${game}）：我拿到 ${score} 分。`,
  share: "分享",
  linkLabel: "包含完整重播的連結",
  longLink: (characters: string) =>
    `此連結有 ${characters} 個字元，部分應用程式會截斷長連結，建議改用檔案。`,
  noLink: "此重播太長，無法放入連結。請儲存為檔案後分享。",
  saveFile: "儲存為檔案",
  sharedWithMarks: "對方會看到本局的標記：",
};

export const sharingTexts = /* @__PURE__ */ translated("sharing", en);
