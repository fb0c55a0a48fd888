// A hand as the phone holds it: each card with a name of its own, and its marks.

/**
 * @typedef {object} Held
 * @property {string} id Tells apart the two copies of a card from two decks.
 * @property {string} card
 * @property {boolean} picked
 * @property {boolean} fresh Just picked up from the pile.
 */

/**
 * The older copy of a card comes first, so it keeps its pick and its focus when its twin arrives.
 * @param {{hand: string[], picked_up: string[]}} you
 * @param {string[]} pickedIds
 * @returns {Held[]}
 */
export function heldCards({ hand, picked_up }, pickedIds) {
  return hand.map((card, index) => {
    const copy = copiesOf(card, hand.slice(0, index));
    const olderCopies = copiesOf(card, hand) - copiesOf(card, picked_up);
    const id = `${card}${copy}`;
    return { id, card, picked: pickedIds.includes(id), fresh: copy >= olderCopies };
  });
}

/**
 * @param {string} card
 * @param {string[]} cards
 */
const copiesOf = (card, cards) => cards.filter((each) => each === card).length;
