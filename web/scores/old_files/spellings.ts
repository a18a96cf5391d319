// The game goes on adding lines in its code page to a file that Notepad has saved as UTF-8. So no
// one encoding reads such a file, but all that differs is the few words in its dates and times.

import { latin1fromString, latin1toString } from "@exodus/bytes/single-byte.js";

/** By code page, each word with its bytes in hexadecimal. */
export const SPELLINGS = {
  "gbk": "上午=c9cfcee7 下午=cfc2cee7 年=c4ea 月=d4c2 日=c8d5 星期=d0c7c6da 周=d6dc " +
    "一=d2bb 二=b6fe 三=c8fd 四=cbc4 五=cee5 六=c1f9",
  "big5": "上午=a457a4c8 下午=a455a4c8 年=a67e 月=a4eb 日=a4e9 星期=ac50b4c1 週=b667 " +
    "一=a440 二=a447 三=a454 四=a57c 五=a4ad 六=a4bb",
  "shift_jis": "午前=8cdf914f 午後=8cdf8ce3 年=944e 月=8c8e 日=93fa " +
    "火=89ce 水=9085 木=96d8 金=8be0 土=9379",
  "euc-kr": "오전=bfc0c0fc 오후=bfc0c8c4 년=b3e2 월=bff9 일=c0cf " +
    "화=c8ad 수=bcf6 목=b8f1 금=b1dd 토=c5e4",
  "windows-1251": "г.=e32e",
  "windows-1252": "\u00a0=a0",
  "windows-1253": "πμ=f0ec μμ=ecec",
  "windows-1254": "ÖÖ=d6d6 ÖS=d653",
};

/** Each word's bytes in a code page and in UTF-8, as texts of one character a byte. */
const IN_UTF8 = new Map(
  Object.values(SPELLINGS).join(" ").split(" ").map((pair) => {
    const [word, hex] = pair.split("=");
    const bytes = Uint8Array.from(hex.match(/../g)!, (byte) => parseInt(byte, 16));
    return [latin1toString(bytes), latin1toString(new TextEncoder().encode(word))];
  }),
);

const PATTERNS = [...IN_UTF8.keys()].map((spelling) => spelling.replace(/[.|]/g, "\\$&"));

/** Other bytes past ASCII go by in whole runs, so that no word is seen inside a letter of UTF-8. */
const WORD = new RegExp(`${PATTERNS.join("|")}|[\x80-\xff]+`, "g");

/** The same bytes, with each of these words as UTF-8 spells it. */
export function respell(bytes: Uint8Array): Uint8Array {
  return latin1fromString(
    latin1toString(bytes).replace(WORD, (word) => IN_UTF8.get(word) ?? word),
  );
}
