// The play being put together: which cards are picked, and which rank will be claimed.

import { t } from "../../common/text/i18n.js";
import { useLayoutEffect, useState } from "../../common/ui/preact.js";
import { heldCards } from "./held-cards.js";

/** @import { Held } from "./held-cards.js" */
/** @import { Joined } from "../phone" */

/** @typedef {ReturnType<typeof useChoice>} Choice */

/** @param {Joined} phone */
export function useChoice({ view, tell }) {
  const { you, turn, claim, rules } = view;
  const [ids, setIds] = useState(/** @type {string[]} */ ([]));
  const [chosen, setChosen] = useState({ turn: -1, rank: "" });

  // Whoever made the play, a stand-in or another tab, the cards picked for it are spent.
  const ownPlay = claim && claim.seat === you.seat ? turn : null;
  useLayoutEffect(() => {
    if (ownPlay !== null) setIds([]);
  }, [ownPlay]);

  const hand = heldCards(you, ids);
  const picked = hand.filter((held) => held.picked);
  const limit = rules.max_cards || hand.length;
  const ranks = view.phase === "play" && view.to_play === you.seat ? view.ranks : [];
  const chosenNow = chosen.turn === turn && ranks.includes(chosen.rank) ? chosen.rank : null;
  const rank = onlyOne(ranks) || chosenNow;

  return {
    hand,
    cards: picked.map((held) => held.card),
    /** What may be claimed: nothing until it is your turn. */
    ranks,
    rank,
    /** The rank to pick cards for, which may be known ahead of your turn. */
    aim: ranks.length ? rank : rankAhead(view),
    /** @param {string} wanted */
    chooseRank: (wanted) => setChosen({ turn, rank: wanted }),
    /** @param {Held} held */
    toggle({ id, picked: wasPicked }) {
      if (wasPicked) setIds((before) => before.filter((each) => each !== id));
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

/**
 * @param {Joined["view"]} view
 * @returns {string | null}
 */
function rankAhead({ you, rules, claim, ranks, reveal }) {
  if (you.coming.length) return you.coming[0];
  if (rules.order !== "same" || reveal) return null;
  return claim ? claim.rank : onlyOne(ranks);
}

/** @param {string[]} ranks */
const onlyOne = (ranks) => (ranks.length === 1 ? ranks[0] : null);
