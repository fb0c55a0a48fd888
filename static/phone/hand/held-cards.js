// A hand as the phone holds it: each card with a name of its own, and its marks.

/**
 * @typedef {object} Held
 * @property {string} id Tells apart the two copies of a card from two decks.
 * @property {string} card
 * @property {boolean} picked
 * @property {"fresh" | "got" | null} came Just picked up from the pile, or just handed over by a caller.
 */

/**
 * The older copy of a card comes first, so it keeps its pick and its focus when its twin arrives.
 * @param {{hand: string[], picked_up: string[]}} you
 * @param {string[]} pickedIds
 * @param {string[]} [got] Those of `picked_up` that were handed over.
 * @returns {Held[]}
 */
export function heldCards({ hand, picked_up }, pickedIds, got = []) {
  return hand.map((card, index) => {
    const copy = copiesOf(card, hand.slice(0, index));
    const olderCopies = copiesOf(card, hand) - copiesOf(card, picked_up);
    const id = `${card}${copy}`;
    const wasHanded = copy >= copiesOf(card, hand) - copiesOf(card, got);
    const came = copy < olderCopies ? null : wasHanded ? "got" : "fresh";
    return { id, card, picked: pickedIds.includes(id), came };
  });
}

/**
 * Which of the held cards these are. Of two copies, one that is already picked is meant.
 * @param {string[]} cards
 * @param {Held[]} hand
 */
export function idsOf(cards, hand) {
  const pickedFirst = [
    ...hand.filter((held) => held.picked),
    ...hand.filter((held) => !held.picked),
  ];
  return cards.map((card, index) => {
    const copies = pickedFirst.filter((held) => held.card === card);
    return copies[copiesOf(card, cards.slice(0, index))].id;
  });
}

/**
 * @param {string} card
 * @param {string[]} cards
 */
const copiesOf = (card, cards) => cards.filter((each) => each === card).length;
