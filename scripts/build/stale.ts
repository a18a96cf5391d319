import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { inProject } from "./paths.ts";

/** Skips the optimiser, which takes most of a build's time: for editing the core, never for measuring it. */
export const QUICK_BUILD: boolean = Deno.env.has("COIL_QUICK_BUILD");

/** A folder's entries in a stable order, without the hidden ones that editors and file browsers leave. */
function namesIn(folder: string): string[] {
  return readdirSync(folder).filter((name) => !name.startsWith(".")).sort();
}

/** Every file at or below a path. */
export function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return namesIn(path).flatMap((name) => filesUnder(join(path, name)));
}

function fingerprint(sources: string[]): string {
  const hash = createHash("sha256").update(String(QUICK_BUILD));
  for (const file of sources.flatMap((source) => filesUnder(inProject(source)))) {
    hash.update(relative(inProject(), file)).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/**
 * Makes `dist/<name>` anew unless it was made from exactly these sources.
 * A lock lets several commands start at once: one builds and the others wait.
 */
export async function rebuildIfStale(
  name: string,
  sources: string[],
  make: (folder: string) => Promise<void>,
): Promise<void> {
  const folder = inProject("dist", name);
  const stamp = `${folder}.stamp`;
  mkdirSync(inProject("dist"), { recursive: true });
  using lock = Deno.openSync(`${folder}.lock`, { create: true, write: true });
  await lock.lock(true);

  const wanted = fingerprint([...sources, "package.json"]);
  if (existsSync(folder) && existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  console.error(`Building ${name}…`);
  rmSync(stamp, { force: true });
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  await make(folder);
  Deno.writeTextFileSync(stamp, wanted);
}
