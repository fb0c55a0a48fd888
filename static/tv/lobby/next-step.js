// What has to happen before the next deal.

import { MIN_SEATS } from "../../common/link/facts.js";
import { t } from "../../common/text/i18n.js";
import { about } from "../../common/text/names.js";

/** @import { View } from "../../common/link/view" */

/** @param {View} view */
export function nextStep({ host, phase, votes, next_players: players }) {
  if (votes) return t("tv.vote.start", { ...votes });
  if (host === null) return t("tv.lobby.first");
  if (players < MIN_SEATS) return about("tv.lobby.more", host, { count: MIN_SEATS - players });
  return about(phase === "over" ? "tv.again" : "tv.lobby.starts", host);
}
