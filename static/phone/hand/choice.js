// The play being put together: which cards are picked, and which rank will be claimed.

import { t } from "../../common/text/i18n.js";
import { useLayoutEffect, useState } from "../../common/ui/preact.js";
import { heldCards, idsOf } from "./held-cards.js";

/** @import { Held } from "./held-cards.js" */
/** @import { Joined } from "../phone" */

/** @typedef {ReturnType<typeof useChoice>} Choice */

/** @param {Joined} phone */
export function useChoice({ view, tell }) {
  const { you, rules } = view;
  const [ids, setIds] = useState(/** @type {string[]} */ ([]));
  const [chosen, setChosen] = useState({ turn: -1, rank: "" });

  // Whoever made the play, a stand-in or another tab, the cards picked for it are spent.
  const ownTurn = lastOwnTurn(view);
  useLayoutEffect(() => {
    if (ownTurn !== null) setIds([]);
  }, [ownTurn]);

  // A waiting play shows after a reload too, and its cards stay picked if a call cancels it.
  useLayoutEffect(() => {
    if (you.ahead && you.ahead.cards.length) setIds(idsOf(you.ahead.cards, heldCards(you, ids)));
  }, [you.ahead !== null]);

  const hand = heldCards(you, ids);
  const picked = hand.filter((held) => held.picked);
  const limit = rules.max_cards || hand.length;
  const ranks = claimable(view);
  const turn = view.claim ? view.turn + 1 : view.turn;
  const chosenNow = chosen.turn === turn && ranks.includes(chosen.rank) ? chosen.rank : null;
  const rank = you.ahead ? you.ahead.rank : onlyOne(ranks) || chosenNow;

  return {
    hand,
    cards: picked.map((held) => held.card),
    /** What may be claimed: nothing until you may play, or play ahead. */
    ranks,
    rank,
    /** The rank to pick cards for, which may be known ahead of your turn. */
    aim: ranks.length ? rank : rankAhead(view),
    /** @param {string} wanted */
    chooseRank: (wanted) => setChosen({ turn, rank: wanted }),
    /** @param {Held} held */
    toggle({ id, picked: wasPicked }) {
      if (you.ahead) tell(t("refusal.already_ready"));
      else if (wasPicked) setIds((before) => before.filter((each) => each !== id));
      else if (picked.length < limit) setIds((before) => [...before, id]);
      else tell(t("refusal.too_many_cards", { count: limit }));
    },
    /**
     * Picks just the cards of one rank, and says how many that is.
     * @param {string} wanted
     */
    pickAll(wanted) {
      const all = hand.filter(({ card }) => card[0] === wanted).slice(0, limit);
      if (all.length) setIds(all.map(({ id }) => id));
      return all.length;
    },
  };
}

/** @param {Joined["view"]} view */
export function lastOwnTurn({ you, turn, claim, recent }) {
  if (claim && claim.seat === you.seat) return turn;
  const turns = recent.filter(({ seat }) => seat === you.seat).map((past) => past.turn);
  return turns.length ? Math.max(...turns) : null;
}

/** @param {Joined["view"]} view */
function claimable({ you, phase, to_play, ranks, next_ranks }) {
  if (you.can.includes("play_next")) return next_ranks;
  return phase === "play" && to_play === you.seat ? ranks : [];
}

/**
 * @param {Joined["view"]} view
 * @returns {string | null}
 */
function rankAhead({ you, rules, claim, ranks, phase }) {
  if (you.coming.length) return you.coming[0];
  if (rules.order !== "same" || phase === "reveal") return null;
  return claim ? claim.rank : onlyOne(ranks);
}

/** @param {string[]} ranks */
const onlyOne = (ranks) => (ranks.length === 1 ? ranks[0] : null);
