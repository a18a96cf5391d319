import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Command } from "./command.ts";
import { withFile } from "./files.ts";
import { PAGE_FOLDER } from "./page_folder.ts";
import { print } from "./streams.ts";

/** Marks the page as Coil's, so that exporting again may replace it. */
const SIGNATURE = `<meta name="application-name" content="Coil"`;

/** A file of another site that exporting would replace. Assets are named by content, so never clash. */
function fileInTheWay(folder: string): string | undefined {
  const index = join(folder, "index.html");
  if (existsSync(index) && readFileSync(index).includes(SIGNATURE)) return undefined;
  return readdirSync(PAGE_FOLDER, { withFileTypes: true }).find((entry) => {
    const [ours, theirs] = [PAGE_FOLDER, folder].map((parent) => join(parent, entry.name));
    return entry.isFile() && existsSync(theirs) && !readFileSync(theirs).equals(readFileSync(ours));
  })?.name;
}

export const exportPage: Command = {
  summary: "Write the page as static files, for any folder of any host",
  operands: "DIR",
  flags: {},
  notes: "It replaces an earlier export, but no file of another site. Other files stay.",

  async run(call) {
    const [folder] = call.expect("DIR");
    if (!folder) throw call.wrong("DIR is empty; name a folder");
    await withFile("export to", folder, () => {
      const file = fileInTheWay(folder);
      if (file) throw new Error(`its ${file} is not Coil's; choose another folder`);
      Deno.mkdirSync(folder, { recursive: true });
      cpSync(PAGE_FOLDER, folder, { recursive: true });
    });
    print(resolve(folder));
  },
};
