// Run in any page: what makes it unreadable or unreachable, found from its elements' boxes.
// `art` names pictures that must also keep to their place, and clear of each other. Each fault reads
// `kind: where “words”`.

(options) => {
  const { smallest = 10.5, fingertip = 44, margin = 0, art = null } = options || {};
  const SLACK = 1;
  /** A line's box is taller than its letters, which take about this much of an em. */
  const LETTERS = 0.72;
  const UNREAD = ".for-readers, svg, option, .card-face, .table-flights, .tv-effects";
  /** What people typed may end in an ellipsis, or break anywhere. */
  const TYPED = "bdi, .address, .table-clipped, .plaque-holder";
  const HOLDERS =
    ".fitted, button, a.button, .recap li, .hands li, td, th, .panel, .notice, .verdict-felt";
  const CONTROLS = "button, a[href], select, input";

  const faults = new Set();
  const scope = document.querySelector("[role=dialog]") || document.getElementById("app");
  const root = document.documentElement;
  const screen = { left: 0, top: 0, right: root.clientWidth, bottom: innerHeight };

  const remembered = (find) => {
    const known = new Map();
    return (element) => known.get(element) ?? known.set(element, find(element)).get(element);
  };
  const styleOf = remembered((element) => getComputedStyle(element));
  const boxOf = remembered((element) => element.getBoundingClientRect().toJSON());
  const lineage = remembered((each) =>
    each === document.body ? [] : [each, ...lineage(each.parentElement)],
  );
  const scrolls = (element) => ["auto", "scroll"].includes(styleOf(element).overflowY);
  const slides = (element) => styleOf(element).overflowX === "auto" && !scrolls(element);
  const floats = (element) => ["fixed", "sticky"].includes(styleOf(element).position);
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, top, right, bottom }) => right - left > SLACK && bottom - top > SLACK;
  const isWider = (a, b) => Math.max(b.left - a.left, a.right - b.right) > SLACK;
  const isTaller = (a, b) => Math.max(b.top - a.top, a.bottom - b.bottom) > SLACK;

  function where(element) {
    const names = lineage(element).map((each) => each.classList[0]);
    return names
      .filter((name) => name && name !== "fitted")
      .slice(0, 2)
      .reverse()
      .join(" ");
  }

  function report(kind, ...things) {
    const places = things.map(({ element }) => where(element)).join(" and ");
    const words = things.map(({ text }) => text.trim().slice(0, 40)).join("”, “");
    faults.add(`${kind}: ${places} “${words}”`);
  }

  function boxesOf(node, from = 0, to = node.length) {
    const range = document.createRange();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  /**
   * Follows a box out through all that could cut it off.
   * `whole` is what scrolling would bring into view, and `seen` what is in view now.
   */
  function placed(element, text, box) {
    const thing = { element, text, whole: box, seen: box, scroller: null, isCut: false };
    for (const outer of lineage(element)) {
      const { overflowX, textOverflow, display, position } = styleOf(outer);
      if (overflowX !== "visible" && display !== "inline" && hasArea(thing.seen)) {
        const edge = boxOf(outer);
        const mayEnd = slides(outer) || (textOverflow === "ellipsis" && element.closest(TYPED));
        const isAboveReach = thing.seen.top + outer.scrollTop < edge.top - SLACK;
        thing.isCut ||= !mayEnd && isWider(thing.seen, edge);
        thing.isCut ||= scrolls(outer) ? isAboveReach : isTaller(thing.seen, edge);
        thing.seen = common(thing.seen, edge);
        if (scrolls(outer)) thing.scroller ||= outer;
        if (!thing.scroller) thing.whole = thing.seen;
      }
      if (position === "fixed") {
        thing.isCut ||= hasArea(thing.seen) && isTaller(thing.seen, screen);
        break;
      }
    }
    thing.isCut ||= hasArea(thing.whole) && isWider(thing.whole, screen);
    return { ...thing, layer: lineage(element).find(floats) };
  }

  /** Whatever floats is meant to pass over the rest. `isCovered` sees that it can be got round. */
  function overlap(one, other) {
    const part = one.scroller === other.scroller ? "whole" : "seen";
    return one.layer === other.layer && hasArea(common(one[part], other[part]));
  }

  function linesOf(node) {
    const element = node.parentElement;
    const size = parseFloat(styleOf(element).fontSize);
    if (size < smallest - 0.05) report("tiny", { element, text: node.data });
    // A line that ends in an ellipsis is reported twice.
    const boxes = boxesOf(node).filter(({ top }, at, all) => at === 0 || top !== all[at - 1].top);
    return boxes.map(({ left, right, top, bottom, height }) => {
      const air = Math.max(0, height - size * LETTERS) / 2;
      return placed(element, node.data, { left, right, top: top + air, bottom: bottom - air });
    });
  }

  function checkWords(node) {
    const element = node.parentElement;
    if (element.closest(TYPED) || boxesOf(node).length < 2) return;
    for (const { 0: word, index } of node.data.matchAll(/[\p{Script=Latin}\d]+/gu)) {
      const tops = boxesOf(node, index, index + word.length).map(({ top }) => Math.round(top));
      if (new Set(tops).size > 1) report("broken", { element, text: word });
    }
  }

  function checkLine(line) {
    const holder = line.element.closest(HOLDERS);
    const isInside =
      !holder || !hasArea(line.whole) || (line.scroller && holder.contains(line.scroller));
    const spills = !isInside && [isWider, isTaller].some((is) => is(line.whole, boxOf(holder)));
    if (line.isCut || spills) report("clipped", line);
    const [x, y] = [innerWidth * margin, innerHeight * margin];
    const safe = { left: x, top: y, right: innerWidth - x, bottom: innerHeight - y };
    if (margin && [isWider, isTaller].some((is) => is(line.whole, safe)))
      report("in the margin", line);
  }

  /** A face's drawing leaves the rim of its box empty. */
  function faceOf(element) {
    const { left, right, top, bottom, width, height } = boxOf(element);
    const [x, y] = [width / 6, height / 6];
    return placed(element, "a face", {
      left: left + x,
      right: right - x,
      top: top + y,
      bottom: bottom - y,
    });
  }

  /** A person can scroll only what has a scroll bar, unlike `scrollIntoView`. */
  function isCovered(control) {
    const middle = () => {
      const { left, top, width, height } = control.getBoundingClientRect();
      return [left + width / 2, top + height / 2];
    };
    const isHit = () => {
      const hit = document.elementFromPoint(...middle());
      return control.contains(hit) || hit?.closest("label")?.control === control;
    };
    if (isHit()) return false;
    const scrollers = [...lineage(control).filter(scrolls), root];
    const before = scrollers.map((each) => each.scrollTop);
    const isReached = [0.5, 0.15, 0.85].some((share) => {
      for (const each of scrollers) {
        const { top, bottom } = each === root ? screen : each.getBoundingClientRect();
        each.scrollTop += middle()[1] - (top + (bottom - top) * share);
      }
      return isHit();
    });
    scrollers.forEach((each, index) => (each.scrollTop = before[index]));
    return !isReached;
  }

  function checkControl(element, lines) {
    const text = element.getAttribute("aria-label") || element.textContent;
    const { width, height } = boxOf(element);
    const control = placed(element, text, boxOf(element));
    if (Math.min(width, height) < fingertip - 0.1) report("small", control);
    const isOutOfReach = isWider(boxOf(element), screen) || isCovered(element);
    if (isOutOfReach && !lineage(element).some(slides)) report("covered", control);
    const isPainted = styleOf(element).backgroundColor !== "rgba(0, 0, 0, 0)";
    for (const line of isPainted ? lines : []) {
      if (!line.element.closest(`${CONTROLS}, .due-tag`) && overlap(line, control))
        report("covered", control, line);
    }
  }

  const texts = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    if (data.trim() && !parent.closest(UNREAD) && isShown(parent)) texts.push(walker.currentNode);
  }
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const lines = texts.flatMap(linesOf);
  const faces = all(art || ".character").map(faceOf);

  if (lines.length === 0) faults.add("blank: there is no text");
  if (root.scrollWidth > innerWidth) faults.add("clipped: the page scrolls sideways");
  texts.forEach(checkWords);
  lines.forEach((line, index) => {
    checkLine(line);
    // A count or a sign may be pinned to a face, and a word may not.
    const others = [...lines.slice(index + 1), ...(/\p{L}{3}/u.test(line.text) ? faces : [])];
    others
      .filter((other) => overlap(line, other))
      .forEach((other) => report("overlap", line, other));
  });
  (art ? faces : []).forEach((face, index) => {
    checkLine(face);
    if (faces.slice(index + 1).some((other) => overlap(face, other))) report("overlap", face);
  });
  all(CONTROLS)
    .filter((control) => !control.closest("[inert], .for-readers"))
    .forEach((control) => checkControl(control, lines));
  return [...faults];
};
