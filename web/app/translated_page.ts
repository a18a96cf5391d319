// A browser that translates the page swaps its text nodes for stand-ins. Preact would go on writing to
// the old nodes, so figures would freeze, and it would fail to put anything before them. So each old
// node is put back, empty, beside its stand-in, and takes over again as soon as Preact touches it.

interface Swap {
  /** Preact's nodes, with what they said. */
  readonly originals: Map<Text, string>;
  readonly standIns: Set<ChildNode>;
}

/** By each of their nodes. */
const swaps = new WeakMap<Node, Swap>();

function undo(swap: Swap, rewritten: Set<Node>): void {
  for (const node of [...swap.standIns, ...swap.originals.keys()]) swaps.delete(node);
  for (const standIn of swap.standIns) standIn.remove();
  for (const [text, said] of swap.originals) if (!rewritten.has(text)) text.data = said;
}

/** Translators replace a node in one go, or first add a `font` element beside it. */
function standInsOf({ addedNodes, previousSibling, nextSibling }: MutationRecord): ChildNode[] {
  const beside = [previousSibling, nextSibling].filter((node) => node?.nodeName === "FONT");
  const nodes = addedNodes.length > 0 ? [...addedNodes] : beside;
  return (nodes as ChildNode[]).filter((node) => node.parentNode && !swaps.has(node));
}

function onChanges(records: MutationRecord[], observer: MutationObserver): void {
  const rewritten = new Set(
    records.filter(({ type }) => type === "characterData").map(({ target }) => target),
  );
  for (const text of rewritten) if (swaps.has(text)) undo(swaps.get(text)!, rewritten);

  for (const record of records) {
    const removed = [...record.removedNodes].filter((node) => !node.parentNode);
    const standIns = standInsOf(record);
    const texts = new Set(removed.filter((node) => node instanceof Text));
    for (const node of removed) {
      const swap = swaps.get(node);
      if (!swap) continue;
      for (const standIn of swap.standIns) texts.delete(standIn as Text);
      // If this is another translation, or the end of one, the originals make way once more.
      for (const text of swap.originals.keys()) texts.add(text);
      undo(swap, rewritten);
    }
    if (standIns.length === 0 || texts.size === 0) continue;

    const swap: Swap = { originals: new Map(), standIns: new Set(standIns) };
    for (const text of texts) {
      swap.originals.set(text, text.data);
      text.data = "";
      standIns[0].before(text);
      observer.observe(text, { characterData: true });
    }
    for (const node of [...texts, ...standIns]) swaps.set(node, swap);
  }
  // The changes made here need no answer.
  observer.takeRecords();
}

/** Keeps all that Preact shows in `root` alive while the browser translates it. */
export function surviveTranslation(root: Element): void {
  new MutationObserver(onChanges).observe(root, { childList: true, subtree: true });
}
