// A hand as the phone holds it: each card with a name of its own, and its marks.

export interface Held {
  /** Tells apart the two copies of a card from two decks. */
  id: string;
  card: string;
  picked: boolean;
  /** Just picked up from the pile, or just handed over by a caller. */
  came: "fresh" | "got" | null;
}

/**
 * The older copy of a card comes first, so it keeps its pick and its focus when its twin arrives.
 * @param got Those of `picked_up` that were handed over.
 */
export function heldCards(
  { hand, picked_up }: { hand: string[]; picked_up: string[] },
  pickedIds: string[],
  got: string[] = [],
): Held[] {
  return hand.map((card, index) => {
    const copy = copiesOf(card, hand.slice(0, index));
    const olderCopies = copiesOf(card, hand) - copiesOf(card, picked_up);
    const id = `${card}${copy}`;
    const wasHanded = copy >= copiesOf(card, hand) - copiesOf(card, got);
    const came = copy < olderCopies ? null : wasHanded ? "got" : "fresh";
    return { id, card, picked: pickedIds.includes(id), came };
  });
}

/** Which of the held cards these are. Of two copies, one that is already picked is meant. */
export function idsOf(cards: string[], hand: Held[]) {
  const pickedFirst = [
    ...hand.filter((held) => held.picked),
    ...hand.filter((held) => !held.picked),
  ];
  return cards.map((card, index) => {
    const copies = pickedFirst.filter((held) => held.card === card);
    return copies[copiesOf(card, cards.slice(0, index))].id;
  });
}

const copiesOf = (card: string, cards: string[]) => cards.filter((each) => each === card).length;
