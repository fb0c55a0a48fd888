// The play being put together: which cards are picked, and which rank will be claimed.

import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../common/text/i18n";
import { tell } from "../parts/note";
import type { OwnView } from "../types";
import { heldCards, idsOf, type Held } from "./held-cards";
import { FEW, claimable, dueRanks, proposed } from "./ranks";

export type Choice = ReturnType<typeof useChoice>;

/** @param got The cards that a caller has just handed over. */
export function useChoice(view: OwnView, got: string[]) {
  const { you, rules } = view;
  const [ids, setIds] = useState<string[]>([]);
  const [chosen, setChosen] = useState({ turn: -1, rank: "" });

  // Whoever made the play, a stand-in or another tab, the cards picked for it are spent.
  const ownTurn = lastOwnTurn(view);
  useLayoutEffect(() => {
    if (ownTurn !== null) setIds([]);
  }, [ownTurn]);

  // A waiting play shows after a reload too, and its cards stay picked if a call cancels it.
  useLayoutEffect(() => {
    if (you.ahead?.cards.length) setIds(idsOf(you.ahead.cards, heldCards(you, ids)));
  }, [you.ahead !== null]);

  const hand = heldCards(you, ids, got);
  const picked = hand.filter((held) => held.picked);
  const asPicked = picked.slice().sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
  const limit = rules.max_cards || hand.length;
  const ranks = claimable(view);
  const turn = view.claim ? view.turn + 1 : view.turn;
  const chosenNow = chosen.turn === turn && ranks.includes(chosen.rank) ? chosen.rank : null;
  const rank = you.ahead
    ? you.ahead.rank
    : chosenNow ||
      proposed(
        ranks,
        asPicked.map(({ card }) => card),
        you.hand,
      );

  return {
    hand,
    cards: picked.map((held) => held.card),
    /** What may be claimed: nothing until you may play, or play ahead. */
    ranks,
    rank,
    due: dueRanks(view, ranks.length > FEW ? chosenNow : rank),
    chooseRank: (wanted: string) => setChosen({ turn, rank: wanted }),
    toggle({ id, picked: wasPicked }: Held) {
      if (you.ahead) tell(t("refusal.already_ready"));
      else if (wasPicked) setIds((before) => before.filter((each) => each !== id));
      else if (picked.length < limit) setIds((before) => [...before, id]);
      else tell(t("refusal.too_many_cards", { count: limit }));
    },
  };
}

export function lastOwnTurn({ you, turn, claim, recent }: OwnView) {
  if (claim?.seat === you.seat) return turn;
  const turns = recent.filter(({ seat }) => seat === you.seat).map((past) => past.turn);
  return turns.length ? Math.max(...turns) : null;
}
