// What has to happen before the next deal.

import { isPair } from "../../common/games/pair.js";
import { progressText } from "../../common/match/words.js";
import { t } from "../../common/text/i18n.js";
import { about } from "../../common/text/names.js";

/** @import { Match, View } from "../../common/link/view" */

/** @param {View} view */
export function nextStep(view) {
  const { host, phase, votes, offer_demo: isNew } = view;
  const lacking = view.fewest_players - view.next_players;
  if (host === null) return t("tv.lobby.first");
  if (isPair(view)) return about("tv.lobby.two", host);
  if (lacking > 0) return about("tv.lobby.more", host, { count: lacking });
  if (votes) return about("tv.vote.start", host, { ...votes });
  if (isNew) return about("tv.lobby.or_demo", host);
  return about(phase === "over" ? "tv.again" : "tv.lobby.starts", host);
}

/** @param {Match} match */
export const matchLine = (match) => t("tv.match", { progress: progressText(match) });
