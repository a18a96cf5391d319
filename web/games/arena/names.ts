import { arenaTexts } from "./texts.ts";

/** The rivals of one skin are a family, with one name, head, colour and pattern. */
export function familyName(skin: number): string {
  return arenaTexts.peek().families.split(" ")[skin - 1];
}

/**
 * The longest rivals also have titles, which tell those of a family apart. A title follows from the
 * rival's number; where that would repeat a name, the next is taken. The player, number 0, gets "".
 */
export function titledNames(rivals: readonly { number: number; skin: number }[]): string[] {
  const titles = arenaTexts.peek().titles.split(",");
  const names: string[] = [];
  for (const { number, skin } of rivals) {
    let name = "";
    for (let title = number; number > 0 && (!name || names.includes(name)); title++) {
      name = titles[title % titles.length] + familyName(skin);
    }
    names.push(name);
  }
  return names;
}
