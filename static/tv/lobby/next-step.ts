// What has to happen before the next deal.

import { isPair } from "../../common/games/pair";
import { progressText } from "../../common/match/words";
import { t } from "../../common/text/i18n";
import { about } from "../../common/text/names";

import type { Match, View } from "../../common/link/view";

export function nextStep(view: View) {
  const { host, phase, votes, offer_demo: isNew } = view;
  const lacking = view.fewest_players - view.next_players;
  if (host === null) return t("tv.lobby.first");
  if (isPair(view)) return about("tv.lobby.two", host);
  if (lacking > 0) return about("tv.lobby.more", host, { count: lacking });
  if (votes) return about("tv.vote.start", host, { ...votes });
  if (isNew) return about("tv.lobby.or_demo", host);
  return about(phase === "over" ? "tv.again" : "tv.lobby.starts", host);
}

export const matchLine = (match: Match) => t("tv.match", { progress: progressText(match) });
