// Words that are cut off, tiny or broken in the middle, and controls smaller than a fingertip.

() => {
  const SMALLEST_TEXT = 10.5;
  const FINGERTIP = 43.99;
  // A name in a slim bar may end in an ellipsis. Names and addresses may break anywhere.
  const UNSEEN =
    ".for-readers, svg, option, .me bdi, .strip bdi, .call-words bdi, .table-clipped, [hidden]";
  const UNBREAKABLE = "bdi, .address";
  const faults = [];
  const scope = document.querySelector(".sheet") || document.querySelector(".screen, .phone");

  function rangeOf(node, from = 0, to = node.length) {
    const range = document.createRange();
    range.setStart(node, from);
    range.setEnd(node, to);
    return range;
  }

  function isCut(node, size) {
    const words = rangeOf(node).getBoundingClientRect();
    const holder = node.parentElement.closest(
      ".fitted, button, a, li, .panel, .notice, .sheet, .phone",
    );
    const box = holder.getBoundingClientRect();
    const spill = Math.max(box.top - words.top, words.bottom - box.bottom);
    const left = Math.max(0, box.left);
    const right = Math.min(innerWidth, box.right);
    const tooWide = words.left < left - 1 || words.right > right + 1;
    return tooWide || (holder.matches(".fitted, button, a") && spill > size / 4);
  }

  function brokenWords(node) {
    const lines = (word) => {
      const boxes = rangeOf(node, word.index, word.index + word[0].length).getClientRects();
      return new Set(Array.from(boxes, (box) => Math.round(box.top))).size;
    };
    return [...node.data.matchAll(/\p{Script=Latin}+/gu)].filter((word) => lines(word) > 1);
  }

  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    if (!node.data.trim() || parent.closest(UNSEEN) || !parent.getClientRects().length) continue;
    const size = parseFloat(getComputedStyle(parent).fontSize);
    if (isCut(node, size)) faults.push(`cut: ${node.data}`);
    if (size < SMALLEST_TEXT) faults.push(`tiny: ${node.data}`);
    if (parent.closest(UNBREAKABLE)) continue;
    faults.push(...brokenWords(node).map(([word]) => `broken: ${word}`));
  }
  for (const control of scope.querySelectorAll("button, a, select, input")) {
    const { width, height } = control.getBoundingClientRect();
    const small = control.getClientRects().length && Math.min(width, height) < FINGERTIP;
    if (small) faults.push(`small: ${control.outerHTML.slice(0, 90)}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
  return faults;
};
