// Any number of cards face up, as large as their box allows.

import { CardBack, CardFace, faceFor } from "../art/card.js";
import { cardGrid } from "./grid.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../ui/preact.js";
import { cardName } from "../text/words.js";

/** A card's height over its width, with its margins. */
const TALL = 1.35;
/** The share of that width which is the card itself. */
const PAPER = 0.86;
/** A page that can scroll sets its box's height to --readable-height, for cards this wide. */
const READABLE_PX = 30;

/**
 * @param {object} props
 * @param {string[]} props.cards
 * @param {(card: string, index: number) => boolean} [props.marked] Which cards get a ring.
 * @param {(index: number) => object} [props.flip] The style that times each card's turning over.
 */
export function Spread({ cards, marked, flip }) {
  const { ref, box } = useBox();
  const { width: size, columns } = cardGrid(cards.length, box, { tallest: TALL });
  const readableRows = Math.ceil(cards.length / Math.max(1, Math.floor(box.width / READABLE_PX)));
  const readableHeight = box.width > 0 ? Math.ceil(readableRows * READABLE_PX * TALL) : 0;
  return html`
    <div class="spread" ref=${ref} style=${{ "--readable-height": `${readableHeight}px` }}>
      <span class="for-readers">${cards.map(cardName).join(", ")}</span>
      <div class="spread-cards" style=${{ fontSize: `${size}px`, width: `${size * columns + 1}px` }}>
        ${cards.map(
          (card, index) => html`
            <div
              class=${classes("spread-card", marked && marked(card, index) && "is-marked")}
              data-face=${card}
              style=${{ width: `${size}px`, height: `${size * TALL}px`, ...(flip && flip(index)) }}
            >
              ${flip && html`<div class="spread-back"><${CardBack} /></div>`}
              <div class="spread-face"><${CardFace} card=${card} face=${faceFor(size * PAPER)} /></div>
            </div>
          `,
        )}
      </div>
    </div>
  `;
}

function useBox() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [box, setBox] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    // One pixel less, because these are rounded and a row that is a hair too long wraps.
    const measure = () => setBox({ width: element.clientWidth - 1, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return { ref, box };
}
