// Looks at every change to a shared phone's page for a hand that should not be there. It knows
// nothing of how the page decides that: only who lifted a curtain, and what has been drawn since.

window.spy = (() => {
  const { projector } = window;
  const faults = new Set();
  /** Whoever lifted their curtain, until their hand has gone from the page. */
  let owner = null;
  let wasDrawn = false;
  let isOwn = false;
  let looks = 0;

  function lifted({ target }) {
    const lift = target.closest?.(".lift[aria-disabled=false]");
    if (lift) [owner, wasDrawn] = [lift.querySelector("bdi").textContent, false];
  }

  function look() {
    const cards = [...document.querySelectorAll("[data-card]")].map(({ dataset }) => dataset.card);
    const here = projector.views().filter(({ you }) => you);
    const phase = document.querySelector(".phone")?.dataset.phase;
    // The last one left has the phone to themselves, once they have said so or the game is over.
    if (projector.tokens().length > 1) isOwn = false;
    else isOwn ||= owner !== null || ["lobby", "over"].includes(phase);
    if (isOwn) {
      owner = null;
      return;
    }
    if (cards.length === 0) {
      if (wasDrawn) [owner, wasDrawn] = [null, false];
      return;
    }
    if (!wasDrawn) looks++;
    wasDrawn = true;
    const you = here.find(({ you }) => you.name === owner)?.you;
    if (!you) faults.add("a hand was drawn though no curtain had been lifted since the last");
    if (you && cards.every((card) => !you.hand.includes(card)) && isAnothers(cards, here))
      faults.add("a hand was drawn for someone who is not its owner");
    if (document.querySelector("[role=dialog]")) faults.add("a hand was in the page under a sheet");
    if (!["play", "challenge"].includes(phase)) faults.add(`a hand was in the page in a ${phase}`);
  }

  const isAnothers = (cards, views) =>
    views.some(({ you }) => cards.every((card) => you.hand.includes(card)));

  return {
    begin() {
      document.addEventListener("click", lifted, true);
      new MutationObserver(look).observe(document, { subtree: true, childList: true });
    },
    /** The phone was put down, or another app came over it. */
    async putDown() {
      dispatchEvent(new Event("blur"));
      await projector.comeToRest();
      owner = null;
      look();
    },
    report: () => ({ faults: [...faults], looks }),
  };
})();
