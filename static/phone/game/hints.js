// Short hints for someone's first few turns on this device.

import { t } from "../../common/text/i18n.js";
import { recall, remember } from "../../common/ui/settings.js";
import { useState } from "../../common/ui/preact.js";
import { rankPlural } from "../../common/text/words.js";

/** @import { Choice } from "../hand/choice.js" */
/** @import { Joined } from "../phone" */

const PLAYS_TO_LEARN = 3;

export function useLearning() {
  const [plays, setPlays] = useState(() => Number(recall("plays")));
  const countPlay = () => {
    remember("plays", String(plays + 1));
    setPlays(plays + 1);
  };
  return { learning: plays < PLAYS_TO_LEARN, countPlay };
}

/**
 * No hint depends on what the hand holds, or it would be a tell.
 * @param {Joined} phone
 * @param {Choice} choice
 */
export function hint({ view, prefers }, { cards, rank }) {
  const { can, hand, picked_up } = view.you;
  if (can.includes("play_next")) return t("hint.next");
  if (can.includes("challenge")) return t("hint.window");
  if (hand.length === 0) return "";
  if (prefers.hidden) return t("hint.hidden");
  if (!can.includes("play")) return t(picked_up.length ? "hint.fresh" : "hint.ahead");
  if (!rank) return t("hint.rank");
  return cards.length ? t("hint.play") : t("hint.pick", { ranks: rankPlural(rank) });
}
