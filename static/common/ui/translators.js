// A browser's translator swaps the page's text nodes for its own. Preact would go on updating the
// ones that it made, now off the page, and the words on show would be stale.

/**
 * The page's own text behind each of a translator's nodes.
 * @type {Map<ChildNode, Text[]>}
 */
const originals = new Map();
const observer = new MutationObserver(noteSwaps);
observer.observe(document.body, { childList: true, subtree: true });

/**
 * Draw with the page's own text in place. Whatever has not changed then gets its translation back,
 * and the translator sees to the rest.
 * @param {() => void} draw
 */
export function drawUntranslated(draw) {
  noteSwaps(observer.takeRecords());
  const swaps = Array.from(originals, ([standIn, texts]) => {
    standIn.replaceWith(...texts);
    return { standIn, texts, words: wordsOnPage(texts) };
  });
  try {
    draw();
  } finally {
    for (const { standIn, texts, words } of swaps) {
      if (words && words === wordsOnPage(texts)) {
        texts[0].before(standIn);
        texts.forEach((text) => text.remove());
      } else {
        originals.delete(standIn);
      }
    }
    // These changes were the page's own.
    observer.takeRecords();
  }
}

/** @param {Text[]} texts */
const wordsOnPage = (texts) => texts.map((text) => (text.isConnected ? text.data : "")).join("");

/** @param {MutationRecord[]} records */
function noteSwaps(records) {
  const added = new Set();
  records.forEach((record) => record.addedNodes.forEach((node) => added.add(node)));
  for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
    // What a translator does inside its own elements is its own business.
    if (target.nodeName === "FONT") continue;
    const texts = Array.from(removedNodes).filter((node) => node instanceof Text);
    const nearby = [addedNodes[0], previousSibling, nextSibling];
    const standIn = /** @type {ChildNode | undefined} */ (nearby.find((node) => added.has(node)));
    if (standIn && texts.length) {
      originals.set(standIn, [...(originals.get(standIn) || []), ...texts]);
    }
  }
}
