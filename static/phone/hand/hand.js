// Your cards, as toggle buttons. Tab stops here once, and the arrow keys move among them.

import { CardBack, CardFace, faceFor } from "../../common/art/card.js";
import { t } from "../../common/text/i18n.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../common/ui/preact.js";
import { bearsOut, cardName } from "../../common/text/words.js";
import { Icon } from "../parts/controls.js";
import { layOut } from "./hand-layout.js";

/** @import { Choice } from "./choice.js" */
/** @import { Held } from "./held-cards.js" */

const ROOMY_PX = 64;

/** @param {{choice: Choice, hidden: boolean, marked: string | null}} props `marked` is a rank. */
export function Hand({ choice: { hand, toggle }, hidden, marked }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [box, setBox] = useState({ width: 0, height: 0 });
  const [visited, setVisited] = useState("");
  const { columns, width, height } = layOut(hand.length, box);
  const [scrolled, setScrolled] = useState(0);
  const rowsSeen = Math.floor((scrolled + box.height + 1) / height);
  const below = box.height ? hand.length - rowsSeen * columns : 0;
  /** @param {{currentTarget: HTMLElement}} event */
  const noteScroll = ({ currentTarget }) => setScrolled(currentTarget.scrollTop);
  const stop = hand.find(({ id }) => id === visited) || hand[0];

  // The observer answers a frame late, so a box that changed with this redraw is measured at once.
  const measure = () => {
    const { clientWidth, clientHeight } = /** @type {HTMLElement} */ (ref.current);
    if (clientWidth === box.width && clientHeight === box.height) return;
    setBox({ width: clientWidth, height: clientHeight });
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(/** @type {HTMLElement} */ (ref.current));
    measure();
    return () => observer.disconnect();
  }, [box]);

  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  function move(event) {
    const at = hand.indexOf(stop);
    const last = hand.length - 1;
    /** @type {Record<string, number | undefined>} */
    const targets = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - columns,
      ArrowDown: at + columns,
      Home: 0,
      End: last,
    };
    const to = targets[event.key];
    if (to === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[Math.max(0, Math.min(to, last))].focus();
  }

  const cards = html`<div class="hand" ref=${ref} onScroll=${noteScroll}>
    <div
      class=${classes("cards", width >= ROOMY_PX && "roomy")}
      style=${{ gridTemplateColumns: `repeat(${columns}, ${width}px)`, gridAutoRows: `${height}px` }}
      role="toolbar"
      aria-label=${t("hand", { count: hand.length })}
      onKeyDown=${move}
    >
      ${hand.map(
        (held) =>
          html`<button
            key=${held.id}
            class=${classes("held", marked && !hidden && bearsOut(held.card, marked) && "fits")}
            data-card=${held.card}
            data-landing=${held === stop ? "" : undefined}
            tabindex=${held === stop ? 0 : -1}
            aria-pressed=${held.picked}
            onFocus=${() => setVisited(held.id)}
            onClick=${() => toggle(held)}
          >
            <span class="for-readers">${nameOf(held)}</span>
            <${Face} held=${held} hidden=${hidden} face=${faceFor(width, height)} />
          </button>`,
      )}
    </div>
  </div>`;
  return html`<div class="hand-frame">
    ${cards}
    ${below > 0 && html`<span class="hand-more" aria-hidden="true"><${Icon} name="down" />${t("hand.more", { count: below })}</span>`}
  </div>`;
}

/** @param {Held} held */
const nameOf = ({ card, fresh }) =>
  fresh ? t("hand.fresh", { card: cardName(card) }) : cardName(card);

/** @param {{held: Held, hidden: boolean, face: string}} props */
const Face = ({ held: { card, picked, fresh }, hidden, face }) =>
  html`<span class="face">
    ${hidden ? html`<${CardBack} />` : html`<${CardFace} card=${card} face=${face} />`}
    ${fresh && !hidden && html`<span class="fresh"><${Icon} name="plus" /></span>`}
    ${picked && html`<span class="tick"><${Icon} name="tick" /></span>`}
  </span>`;
