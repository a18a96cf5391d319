// Finds library functions and DOM features that one of the oldest browsers lacks. No bundler lowers
// these, and only types tell an array's `find` from an iterator's, so this asks the compiler.

import { relative } from "node:path";
import type { JsxOpeningElement, Node, SourceFile } from "typescript/ast";
import * as is from "typescript/ast/is";
import { API, type Checker, type Type } from "typescript/async";
import { browsersWithout, featureAt, objectionTo } from "../build/features.ts";
import { inProject } from "../build/paths.ts";

const GLOBALS = ["api", "javascript.builtins"];
const TABLES = [...GLOBALS, "javascript.builtins.Intl", "webassembly.api"];

/** Where MDN might list a member of a type that the compiler calls `owner`. */
function pathsOf(owner: string, member: string): string[] {
  const name = owner.replace(/^Readonly|Constructor$/g, "").replace(/^IteratorObject$/, "Iterator")
    .replace(/^(Big)?(Int|Uint|Float)\d+\w*Array$/, "TypedArray");
  const keys = [member, `${member}_static`, member.replace(/^on(.+)/, "$1_event")];
  return [...new Set([owner, name])].flatMap((each) =>
    TABLES.flatMap((table) => keys.map((key) => `${table}.${each}.${key}`))
  );
}

/** The names of a type and of all that it extends. */
async function namesOf(checker: Checker, type: Type): Promise<string[]> {
  if (type.isUnionType() || type.isIntersectionType()) {
    return (await Promise.all((await type.getTypes()).map((part) => namesOf(checker, part))))
      .flat();
  }
  const symbol = await (await checker.getApparentType(type)).getSymbol();
  if (!symbol) return [];
  const bases = await (await checker.getDeclaredTypeOfSymbol(symbol)).getBaseTypes() ?? [];
  return [symbol.name, ...(await Promise.all(bases.map((base) => namesOf(checker, base)))).flat()];
}

async function isBuiltIn(checker: Checker, name: Node, owner?: Type): Promise<boolean> {
  const symbol = owner
    ? await checker.getPropertyOfType(await checker.getNonNullableType(owner), name.getText())
    : await checker.getSymbolAtLocation(name);
  return !!symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));
}

/** Every name that is too new somewhere. Only these are worth a question to the compiler. */
const SUSPECTS = new Set(
  TABLES.flatMap((table) =>
    Object.keys(featureAt(table)!).flatMap((owner) =>
      [owner, ...Object.keys(featureAt(`${table}.${owner}`)!).map((key) => `${owner}.${key}`)]
        .filter((path) => browsersWithout(`${table}.${path}`).length > 0)
        .map((path) =>
          path.split(".").pop()!.replace(/_static$/, "").replace(/(.+)_event$/, "on$1")
        )
    )
  ),
);

/** The places in MDN's tables of what a node uses. */
async function featuresOf(checker: Checker, node: Node): Promise<string[]> {
  if (is.isStringLiteral(node) || is.isTemplateLiteralToken(node)) {
    // What esbuild cannot see: a regular expression or a selector that is made from text.
    if (/\(\?<[=!]/.test(node.text)) return ["javascript.regular_expressions.lookbehind_assertion"];
    return node.text.includes(":has(") ? ["css.selectors.has"] : [];
  }
  if (!is.isIdentifier(node)) return [];
  const { parent, text: name } = node;
  if (is.isJsxAttribute(parent)) {
    const tag = (parent.parent.parent as JsxOpeningElement).tagName.getText();
    return [`html.global_attributes.${name}`, `html.elements.${tag}.${name}`];
  }
  if (is.isJsxOpeningLikeElement(parent)) return [`html.elements.${name}`];
  if (!SUSPECTS.has(name) || is.isTypeReferenceNode(parent)) return [];

  const owner = is.isPropertyAccessExpression(parent) && parent.name === node
    ? parent.expression
    : is.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node
    ? parent.parent
    : undefined;
  const type = owner && await checker.getTypeAtLocation(owner);
  if (!await isBuiltIn(checker, node, is.isBindingElement(parent) ? type : undefined)) return [];
  const owners = type ? await namesOf(checker, type) : [];
  // The type of a class itself, such as `AbortSignal`, has no name.
  if (owners.includes("__type")) return pathsOf(owner!.getText(), name);
  if (owners.length > 0 && !owners.includes("globalThis")) {
    return owners.flatMap((each) => pathsOf(each, name));
  }
  return [...GLOBALS.map((table) => `${table}.${name}`), ...pathsOf("Window", name)];
}

function nodesIn(node: Node, nodes: Node[] = []): Node[] {
  nodes.push(node);
  node.forEachChild((child) => void nodesIn(child, nodes));
  return nodes;
}

async function faultsIn(checker: Checker, file: SourceFile): Promise<string[]> {
  const faults: string[] = [];
  for (const node of nodesIn(file)) {
    const objection = objectionTo(await featuresOf(checker, node));
    if (!objection) continue;
    const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    faults.push(`${relative(inProject(), file.fileName)}:${line} ${objection}`);
  }
  return faults;
}

/** A line for each use, in these files, of something that is too new. Paths are absolute. */
export async function tooNewFeatures(paths: string[]): Promise<string[]> {
  const api = new API({ cwd: inProject() });
  try {
    const { options } = await api.parseConfigFile(inProject("tsconfig.json"));
    const program = await api.createProgram(paths, {
      ...options,
      allowImportingTsExtensions: true,
    });
    const { checker } = program.getProject();
    const faults: string[] = [];
    for (const path of paths) {
      faults.push(...await faultsIn(checker, (await program.getSourceFile(path))!));
    }
    return faults;
  } finally {
    await api.close();
  }
}
