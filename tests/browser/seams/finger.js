// Tapping whatever a page offers. It runs beside projector.js.

window.finger = (() => {
  const { projector } = window;
  /** Some buttons ignore taps at first. */
  const SETTLING_MS = 750;
  let offered = [];

  const labelOf = (button) =>
    button.matches("[data-card]")
      ? "a card"
      : (button.getAttribute("aria-label") || button.textContent).trim();

  return {
    /** The labels of the buttons on top that look as if they work. Languages are left out. */
    async choices() {
      projector.skip(SETTLING_MS);
      await projector.comeToRest();
      const top = document.querySelector("[role=dialog]") || document;
      const buttons = top.querySelectorAll("button:not([lang], [aria-disabled=true], :disabled)");
      offered = [...buttons].filter((each) => each.checkVisibility());
      return offered.map(labelOf);
    },
    /** @param index Into the latest choices. */
    tap(index) {
      const name = document.querySelector("input#name");
      if (name && !name.value) {
        name.value = `Guest ${performance.now() % 997}`;
        name.dispatchEvent(new Event("input"));
      }
      // The page has drawn what was typed by then.
      return Promise.resolve().then(() => offered[index].click());
    },
  };
})();
