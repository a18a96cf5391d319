import { translated } from "../language.ts";

const en = {
  at: (line: number, column: number, fault: string) => `Line ${line}, column ${column}: ${fault}`,
  faults: {
    key: (found: string, allowed: string) => `The header has ${found}; it must be ${allowed}.`,
    repeated: (found: string) => `${found} is given twice; give it once.`,
    value: (found: string, allowed: string) => `${found} is not allowed; it must be ${allowed}.`,
    name: (most: number) => `A name must be plain text of at most ${most} characters.`,
    late: () => "The header’s lines must come before the map.",
    tile: (found: string, tiles: string) =>
      `${found} is no tile; it must be a space or one of ${tiles}`,
    size: (least: number, most: string) =>
      `Each side of the map must be ${least} to ${most} cells.`,
    start: () => "The map must have exactly one start (S).",
    exit: () => "The map must have an exit (E).",
    portal: (found: string) => `Portal ${found} must be on the map exactly twice.`,
    mirror: () => "With a mirror, the cell opposite the start must be plain floor.",
  },
  links: {
    "link-damaged":
      "The link is cut short or damaged. Copy all of it, or ask for the level’s file.",
    "link-newer": "The link comes from a newer Coil. Reload the page to get it.",
    "link-too-long": "The link holds more than a level may, which is 2 MiB.",
  },
};

export const zhHans: typeof en = {
  at: (line, column, fault) => `第 ${line} 行第 ${column} 列：${fault}`,
  faults: {
    key: (found, allowed) => `文件头不能有 ${found}，只能是 ${allowed}。`,
    repeated: (found) => `${found} 出现了两次，只能写一次。`,
    value: (found, allowed) => `不能是 ${found}，必须是 ${allowed}。`,
    name: (most) => `名称必须是纯文本，最多 ${most} 个字符。`,
    late: () => "文件头必须写在地图之前。",
    tile: (found, tiles) => `${found} 不是图块，只能用空格或以下字符：${tiles}`,
    size: (least, most) => `地图每边必须是 ${least} 到 ${most} 格。`,
    start: () => "地图必须有且只有一个起点（S）。",
    exit: () => "地图必须有出口（E）。",
    portal: (found) => `传送门 ${found} 必须正好出现两次。`,
    mirror: () => "使用镜像时，与起点相对的格子必须是普通地面。",
  },
  links: {
    "link-damaged": "链接不完整或已损坏。请复制完整的链接，或向对方索取关卡文件。",
    "link-newer": "此链接来自更新版本的 Coil，请刷新页面。",
    "link-too-long": "链接的内容超出关卡的上限（2 MiB）。",
  },
};

export const zhHant: typeof en = {
  at: (line, column, fault) => `第 ${line} 行第 ${column} 個字元：${fault}`,
  faults: {
    key: (found, allowed) => `檔頭不能有 ${found}，只能是 ${allowed}。`,
    repeated: (found) => `${found} 出現了兩次，只能寫一次。`,
    value: (found, allowed) => `不能是 ${found}，必須是 ${allowed}。`,
    name: (most) => `名稱必須是純文字，最多 ${most} 個字元。`,
    late: () => "檔頭必須寫在地圖之前。",
    tile: (found, tiles) => `${found} 不是圖塊，只能用空格或以下字元：${tiles}`,
    size: (least, most) => `地圖每邊必須是 ${least} 到 ${most} 格。`,
    start: () => "地圖必須有且只有一個起點（S）。",
    exit: () => "地圖必須有出口（E）。",
    portal: (found) => `傳送門 ${found} 必須正好出現兩次。`,
    mirror: () => "使用鏡像時，與起點相對的格子必須是一般地面。",
  },
  links: {
    "link-damaged": "連結不完整或已損毀。請複製完整的連結，或向對方索取關卡檔案。",
    "link-newer": "此連結來自較新版本的 Coil，請重新整理頁面。",
    "link-too-long": "連結的內容超過關卡的上限（2 MiB）。",
  },
};

export const levelFaultTexts = /* @__PURE__ */ translated("level_faults", en);
