import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { Command } from "./command.ts";
import { PAGE_FOLDER, withFile } from "./files.ts";
import { print } from "./streams.ts";
import { type Output, writeWhole } from "./whole_files.ts";

const INDEX = "index.html";

/** Marks the page as Coil's, so that exporting again may replace it. */
const SIGNATURE = `<meta name="application-name" content="Coil"`;

/** The address of the picture that other sites show with a link to the page. */
const PREVIEW = /(?<=<meta property="og:image" content=")[^"]*/;

/** These name the other files, so they come last: a visitor never finds one missing. */
const ENTRY_FILES = [INDEX, "sw.js"];

/** The address of the page's folder, whether or not it was given with its last slash. */
function parseSite(text: string): URL | undefined {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
  url.pathname = url.pathname.replace(/\/(index\.html)?$|$/, "/");
  return url;
}

function pageFiles(): string[] {
  return readdirSync(PAGE_FOLDER, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(PAGE_FOLDER, join(entry.parentPath, entry.name)))
    .sort((one, other) => ENTRY_FILES.indexOf(one) - ENTRY_FILES.indexOf(other));
}

function outputsIn(folder: string, site: URL | undefined): Output[] {
  const earlier = existsSync(join(folder, INDEX)) ? readFileSync(join(folder, INDEX), "utf8") : "";
  const page = readFileSync(join(PAGE_FOLDER, INDEX), "utf8").replace(PREVIEW, (picture) => {
    if (site) return new URL(picture, site).href.replaceAll("&", "&amp;");
    return PREVIEW.exec(earlier)?.[0] ?? picture;
  });
  return pageFiles().map((name) => {
    const [source, path] = [join(PAGE_FOLDER, name), join(folder, name)];
    return {
      path,
      whyKeep: () =>
        earlier.includes(SIGNATURE) || readFileSync(path).equals(readFileSync(source))
          ? undefined
          : `its ${name} is not Coil's; choose another folder`,
      fill: (file) => writeFileSync(file, name === INDEX ? page : readFileSync(source)),
    };
  });
}

export const exportPage: Command = {
  summary: "Write the page as static files, for any folder of any host",
  operands: "DIR",
  flags: {
    site: { value: "URL", help: "Where the page will be, so that links to it show its picture" },
  },
  notes:
    "It replaces an earlier export and keeps that export's --site, unless another is given.\n" +
    "It replaces no file of another site. Other files stay.",

  async run(call) {
    const [folder] = call.expect("DIR");
    if (!folder) throw call.wrong("DIR is empty; name a folder");
    const [site] = call.parsed("site", parseSite, "a URL like https://example.org/coil/");
    await withFile("export to", folder, () => writeWhole(outputsIn(folder, site)));
    print(resolve(folder));
  },
};
