// Run in the TV page: everything that is clipped, overlapping, too small or in the 5% margins.

(() => {
  const frame = document.querySelector(".tv-frame").getBoundingClientRect();
  const rem = frame.height / 54;
  const slack = 0.1 * rem + 0.5;
  const scope =
    document.querySelector("[role=dialog], .recap-records") || document.querySelector(".tv-frame");
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(counts);
  const faults = new Set();

  // Cards scale to their number, and effects pass over everything on purpose.
  function counts(element) {
    const exempt =
      ".for-readers, .tv-effects, .table-flights, .table-reaction, .table-flip, .card-face, .card-back, .game-picture";
    return !element.closest(exempt) && element.checkVisibility({ opacityProperty: true });
  }

  const label = (element) => `${element.className} "${element.textContent.trim().slice(0, 30)}"`;
  const boxOf = (element) => ({ element, box: element.getBoundingClientRect() });
  const inset = ({ left, right, top, bottom }, x, y) => ({
    left: left + x,
    right: right - x,
    top: top + y,
    bottom: bottom - y,
  });
  const within = (inner, outer) =>
    Math.max(outer.left - inner.left, inner.right - outer.right) <= slack &&
    Math.max(outer.top - inner.top, inner.bottom - outer.bottom) <= slack;
  const meet = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > slack &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > slack;

  const clippers =
    ".table-clipped, .plaque-holder, .tv-one-line > span, .tv-stage :is(.tv-who, .tv-news, .tv-outcome, .tv-hint, .tv-question, .tv-forfeit) bdi";
  /** Each line of each text, one em high: a font's own box is taller than its letters. */
  const lines = all("*").flatMap((element) =>
    [...element.childNodes]
      .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
      .flatMap((node) => {
        const size = parseFloat(getComputedStyle(element).fontSize);
        if (size < (28 / 1080) * frame.height - 0.05) faults.add(`small: ${label(element)}`);
        const range = document.createRange();
        range.selectNodeContents(node);
        // A line that ends in an ellipsis ends with its box.
        const clipper = element.closest(clippers);
        const edge = clipper ? clipper.getBoundingClientRect().right : Infinity;
        if (element.matches(".tv-seat-word") && element.scrollWidth > element.clientWidth) {
          faults.add(`spills: ${label(element)}`);
        }
        return [...range.getClientRects()]
          .filter((box) => box.left < edge)
          .map((box) => ({
            element,
            box: { ...inset(box, 0, (box.height - size) / 2), right: Math.min(box.right, edge) },
          }));
      }),
  );
  if (lines.length === 0) faults.add("there is no text");

  const holders =
    ".fitted, .tv-button, .tv-costs, .tv-pile-count, .tv-seat, .tv-guest, .tv-last-time, .plaque, .tv-help, td, th, .match-row, .match-step, .match-cards li";
  for (const { element, box } of lines) {
    const holder = element.closest(holders);
    if (holder && !within(box, holder.getBoundingClientRect())) {
      faults.add(`spills: ${label(element)}`);
    }
  }

  // A face's drawing leaves the rim of its box empty.
  const faces = all(".table-face").map(boxOf);
  faces.forEach((face) => (face.box = inset(face.box, face.box.width / 10, face.box.height / 10)));
  const things = [...lines, ...faces, ...all("img, .table-cards, .tv-bar, .tv-box").map(boxOf)];
  const blocks = all(
    ".tv-seat, .tv-halt, .tv-costs, .tv-claim .tv-bubble, .table-caption, .match-row, .match-step, .match-cards li, .tv-guest, .tv-last-time, .plaque, .tv-button, .tv-notice, .tv-help, .tv-problem, .tv-spotters, table",
  ).map(boxOf);

  const safe = inset(
    { left: 0, top: 0, right: innerWidth, bottom: innerHeight },
    innerWidth / 20,
    innerHeight / 20,
  );
  const everything = [...things, ...blocks];
  everything.forEach((one, index) => {
    if (!within(one.box, safe)) faults.add(`in the margin: ${label(one.element)}`);
    for (const other of everything.slice(index + 1)) {
      const related = one.element.contains(other.element) || other.element.contains(one.element);
      if (!related && meet(one.box, other.box)) {
        faults.add(`overlap: ${label(one.element)} and ${label(other.element)}`);
      }
    }
  });
  return [...faults];
})();
