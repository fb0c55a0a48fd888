// Words that run off the screen, are tiny or break in the middle, and controls out of reach.

() => {
  const SMALLEST_TEXT = 12;
  const faults = [];
  const boxesOf = (node, from, to) => {
    const range = document.createRange();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()];
  };
  const isOff = ({ left, right }) => left < -1 || right > document.documentElement.clientWidth + 1;

  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    if (!node.data.trim() || parent.closest(".for-readers, svg") || !parent.checkVisibility())
      continue;
    if (boxesOf(node, 0, node.length).some(isOff)) faults.push(`off the screen: ${node.data}`);
    if (parseFloat(getComputedStyle(parent).fontSize) < SMALLEST_TEXT)
      faults.push(`tiny: ${node.data}`);
    for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
      const lines = new Set(boxesOf(node, index, index + word.length).map(({ top }) => top));
      if (lines.size > 1) faults.push(`broken: ${word}`);
    }
  }
  for (const control of document.querySelectorAll("button, a, input")) {
    const box = control.getBoundingClientRect();
    if (isOff(box) || box.width < 43.9)
      faults.push(`out of reach: ${control.outerHTML.slice(0, 80)}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
  return [...new Set(faults)];
};
