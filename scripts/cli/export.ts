import { cpSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "./command.ts";
import { withFile } from "./files.ts";
import { PAGE_FOLDER } from "./page_folder.ts";
import { print } from "./streams.ts";

/** Marks the page as Coil's, so that exporting again may replace it. */
const SIGNATURE = `<meta name="application-name" content="Coil"`;

async function holdsOtherPage(folder: string): Promise<boolean> {
  const page = await Deno.readTextFile(resolve(folder, "index.html")).catch(() => SIGNATURE);
  return !page.includes(SIGNATURE);
}

export const exportPage: Command = {
  summary: "Write the page as static files, for any folder of any host",
  operands: "DIR",
  flags: {},
  notes: "It replaces an earlier export, but not another site's index.html. Other files stay.",

  async run(call) {
    const [folder] = call.expect("DIR");
    if (!folder) throw call.wrong("DIR is empty; name a folder");
    await withFile("export to", folder, async () => {
      if (await holdsOtherPage(folder)) {
        throw new Error("it holds an index.html that is not Coil's; choose another folder");
      }
      Deno.mkdirSync(folder, { recursive: true });
      cpSync(PAGE_FOLDER, folder, { recursive: true });
    });
    print(resolve(folder));
  },
};
