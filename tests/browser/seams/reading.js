// What a page says at one moment: its words, its labels and the faces that it draws.

window.reading = (() => {
  const { projector } = window;
  const INLINE = "bdi, b, strong, span, em, i";
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const textOf = (element) => element?.textContent.trim() ?? null;
  const facesIn = (element, mood = "") =>
    all(`[data-character]${mood}`, element).map(({ dataset }) => dataset.character);
  const crownsIn = (element) => facesIn(element, "[data-mood=winning]");

  /** A label follows its element's text. Of a reader's log, only the latest line is still said. */
  function words(node, skipped) {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (!node.matches || node.matches(`svg, [inert], [role=log] > :not(:last-child), ${skipped}`))
      return "";
    const inner = [...node.childNodes].map((child) => words(child, skipped)).join("");
    const label = node.hasAttribute("aria-label") ? `\n${node.getAttribute("aria-label")}\n` : "";
    return (node.matches(INLINE) ? inner : `\n${inner}\n`) + label;
  }
  const linesOf = (node, skipped = "script") =>
    words(node, skipped)
      .split("\n")
      .map((line) => line.replace(/\s+/g, " ").trim())
      .filter(Boolean);

  const MATCH = ".match-podium, .match-board";
  /** These tell of the game that is on or has just ended, and of no other. */
  const OF_THIS_GAME =
    ".recap, .result, .own-figures, .tv-standings, .tv-celebration, .tv-announcer, [role=log]";

  function read() {
    const app = document.getElementById("app");
    const matchCrowns = all(MATCH).flatMap((each) => all("[data-mood=winning]", each));
    return {
      lines: linesOf(app, ".table-caption"),
      captions: all(".table-caption").flatMap((each) => linesOf(each)),
      ofThisGame: all(OF_THIS_GAME).flatMap((each) => linesOf(each, ".recap-records")),
      looksBack: document.querySelector("[role=dialog], .recap") !== null,
      holder: textOf(document.querySelector(".top-bar .me bdi")),
      isHandOpen: document.querySelector(".tool.away") !== null,
      wager: all(".wager > span").map((each) => ({
        faces: facesIn(each),
        figure: textOf(each.querySelector("b")),
      })),
      costs: all(".tv-costs li").map((each) => ({
        kind: each.dataset.kind,
        faces: facesIn(each),
        hasMore: textOf(each).includes("…"),
        figures: all("b", each).map(textOf),
      })),
      crowns: all("[data-mood=winning]")
        .filter((each) => !matchCrowns.includes(each))
        .map(({ dataset }) => dataset.character),
      places: all(".tv-standings tbody tr").map(({ cells }) => ({
        place: textOf(cells[0]),
        name: textOf(cells[2]),
        figure: textOf(cells[3]),
      })),
      standings: all(".match-settled .match-row").map((row) => ({
        place: textOf(row.querySelector(".match-place")),
        name: textOf(row.querySelector(".match-name")),
        points: textOf(row.querySelector(".match-points")),
        why: textOf(row.querySelector(".match-why")),
        isCrowned: crownsIn(row).length > 0,
      })),
      podium: all(".match-podium > li").map((step) => ({
        place: textOf(step.querySelector(".match-step p")),
        names: all(".match-name", step).map(textOf),
        why: textOf(step.querySelector(".match-why")),
        crowns: crownsIn(step).length,
      })),
    };
  }

  return {
    /** As text, since Playwright is slow over a large object. */
    async after(ms) {
      projector.skip(ms);
      await projector.comeToRest();
      return JSON.stringify(read());
    },
  };
})();
