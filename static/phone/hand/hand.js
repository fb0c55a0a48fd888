// Your cards, as toggle buttons in a column for each rank. Tab stops here once, and the arrow keys
// move among them.

import { CardBack, CardFace } from "../../common/art/card.js";
import { t } from "../../common/text/i18n.js";
import { cardName, rankMark } from "../../common/text/words.js";
import { classes, html, useMemo, useState } from "../../common/ui/preact.js";
import { Icon } from "../parts/controls.js";
import { FIT, evenStacks, layOut, paperOf, stacksOf } from "./columns.js";

/** @import { Room } from "../board/frame.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Layout, Place } from "./columns.js" */
/** @import { Held } from "./held-cards.js" */

const FULL_FACE_PX = 80;

/**
 * A hand is `crowded` if it takes the voice's row as well: because it is too large without, or
 * because that row has nothing regular to say. It is settled only as cards come or go.
 * @param {string[]} hand
 * @param {Room} room
 * @param {{hidden: boolean, needsVoice: boolean}} options
 */
export function useLayout(hand, { usual, most }, { hidden, needsVoice }) {
  return useMemo(() => {
    if (hand.length === 0 || usual.width === 0) return { layout: null, crowded: false };
    const stacks = hidden ? evenStacks(hand.length) : stacksOf(hand);
    const layout = layOut(stacks, usual);
    const isEnough = needsVoice && layout.fit <= FIT.tucked;
    if (isEnough || most.height <= usual.height) return { layout, crowded: false };
    const larger = layOut(stacks, most);
    const crowded =
      !needsVoice ||
      layout.fit === FIT.scrolls ||
      larger.lanes < layout.lanes ||
      larger.fit < layout.fit;
    return { layout: crowded ? larger : layout, crowded };
  }, [hand.join(), hidden, usual, most]);
}

/** @param {{choice: Choice, layout: Layout, hidden: boolean}} props */
export function Hand({ choice: { hand, toggle, due }, layout, hidden }) {
  const [visited, setVisited] = useState("");
  const [seenTo, setSeenTo] = useState(0);
  const stop = hand.find(({ id }) => id === visited) || hand[0];
  const places = /** @type {Place[]} */ ([]).concat(
    ...layout.columns.map((column) => column.places),
  );
  const paper = paperOf(layout.width);
  const face = paper.width >= FULL_FACE_PX ? "full" : "column";
  /** @param {string} rank */
  const dueOf = (rank) => (hidden ? undefined : due[rank]);
  /** @param {HTMLElement | null} box */
  const noteScroll = (box) => box && setSeenTo(box.scrollTop + box.clientHeight);
  const scrolls = layout.fit === FIT.scrolls;
  const below = places.filter(({ top, height }) => top + height > seenTo + 1).length;

  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  function move(event) {
    const to = afterKey(event.key, hand.indexOf(stop), places);
    if (to === undefined) return;
    event.preventDefault();
    const buttons = event.currentTarget.querySelectorAll("button");
    buttons[Math.max(0, Math.min(to, hand.length - 1))].focus();
  }

  const size = { fontSize: `${paper.width}px`, height: `${layout.height}px` };
  return html`<div
      class=${classes("hand", scrolls && "long")}
      ref=${scrolls ? noteScroll : undefined}
      onScroll=${(/** @type {{currentTarget: HTMLElement}} */ event) => noteScroll(event.currentTarget)}
    >
      <div class="cards" data-face=${face} style=${size} role="toolbar" aria-label=${t("hand", { count: hand.length })} onKeyDown=${move}>
        ${hand.map(
          (held, index) => html`<button
            key=${held.id}
            class="held"
            style=${inPixels(places[index])}
            data-card=${held.card}
            data-due=${dueOf(held.card[0])}
            tabindex=${held === stop ? 0 : -1}
            aria-pressed=${held.picked}
            aria-describedby=${dueOf(held.card[0]) && `due-${held.card[0]}`}
            onFocus=${() => setVisited(held.id)}
            onClick=${() => toggle(held)}
          >
            <span class="for-readers">${nameOf(held)}</span>
            <${Face} held=${held} hidden=${hidden} face=${face} isCovered=${isCovered(places, index)} />
          </button>`,
        )}
        ${layout.columns.map((column) => html`<${Foot} key=${column.rank} column=${column} due=${dueOf(column.rank)} />`)}
      </div>
    </div>
    ${scrolls && html`<p class="hand-more" aria-hidden="true">${below > 0 && html`<${Icon} name="down" />${t("hand.more", { count: below })}`}</p>`}`;
}

/** @type {(places: Place[], index: number) => boolean} Whether the next card lies over this one. */
const isCovered = (places, index) =>
  index + 1 < places.length &&
  places[index + 1].left === places[index].left &&
  places[index + 1].top === places[index].top + places[index].height;

/** @type {(key: string, at: number, places: Place[]) => number | undefined} */
function afterKey(key, at, places) {
  const heads = places
    .map((_, index) => index)
    .filter((index) => !index || !isCovered(places, index - 1));
  const lane = heads.filter((head) => head <= at).length - 1;
  /** @type {Record<string, number | undefined>} */
  const targets = {
    ArrowUp: at - 1,
    ArrowDown: at + 1,
    ArrowLeft: heads[Math.max(0, lane - 1)],
    ArrowRight: heads[Math.min(heads.length - 1, lane + 1)],
    Home: 0,
    End: places.length - 1,
  };
  return targets[key];
}

/** @param {Place} place */
const inPixels = ({ left, top, width, height, lean }) =>
  `left:${left}px;top:${top}px;width:${width}px;height:${height}px;--lean:${lean}px`;

/** @param {Held} held */
const nameOf = ({ card, came }) =>
  came ? t(`hand.${came}`, { card: cardName(card) }) : cardName(card);

const BADGES = /** @type {const} */ ({ fresh: "plus", got: "gift" });

/** @param {{held: Held, hidden: boolean, face: string, isCovered: boolean}} props */
const Face = ({ held: { card, picked, came }, hidden, face, isCovered }) =>
  html`<span class=${classes("face", isCovered && "covered")}>
      ${hidden ? html`<${CardBack} />` : html`<${CardFace} card=${card} face=${face} />`}
    </span>
    ${came && !hidden && !picked && html`<span class="card-badge ${came}"><${Icon} name=${BADGES[came]} /></span>`}
    ${picked && html`<span class="card-badge tick"><${Icon} name="tick" /></span>`}`;

/**
 * The open place of a rank that is not held, and the tag of one that is due.
 * @param {{column: Layout["columns"][0], due?: string}} props
 */
const Foot = ({ column: { rank, places, foot }, due }) =>
  (due || places.length === 0) &&
  html`<span class="foot" style=${inPixels(foot)} aria-hidden="true">
    ${places.length === 0 && html`<span class="gap shout"><span>${rankMark(rank)}</span></span>`}
    ${due && html`<span class="due-tag" id="due-${rank}" data-due=${due}>${t(`hand.${due}`)}</span>`}
  </span>`;
