// The game in words: for a screen reader, and each claim aloud for the room.

import { t } from "../common/text/i18n.js";
import { html, useEffect } from "../common/ui/preact.js";
import { callWord, cardName, claimText } from "../common/text/words.js";
import { troubleOf } from "./notices.js";
import { speakClaim } from "../common/audio/speech.js";
import { winnersOf } from "../common/show/result.js";
import { ranksText } from "../common/table/claim-words.js";
import { callText, paybackText, pickupText } from "../common/reveal/words.js";
import { forfeitWords } from "./game/showdown/forfeit.js";
import { decisionText } from "./game/showdown/round.js";

/** @import { Reveal, View } from "../common/link/view" */
/** @import { Call } from "../common/store/call.js" */
/** @import { Show } from "./show" */

/** @param {{show: Show}} props */
export function Announcer({ show }) {
  const { view } = show;
  const claim = view.phase === "challenge" ? claimSentence(view) : "";
  useEffect(() => {
    if (claim) speakClaim(claim);
  }, [claim && view.turn]);
  return html`<p class="for-readers tv-announcer" aria-live="polite">${announcement(show)}</p>`;
}

/** @param {View} view */
function claimSentence({ claim, seats }) {
  if (!claim) return "";
  return t("tv.say.claim", {
    name: seats[claim.seat].name,
    claim: claimText(claim.count, claim.rank),
  });
}

/** @param {Show} show */
function announcement(show) {
  const { view, call } = show;
  const { reveal, seats } = view;
  const trouble = troubleOf(show);
  if (trouble) return trouble.title;
  if (call && !reveal) {
    const called = { name: seats[call.challenger].name, call: callWord(view.rules) };
    return [!view.table_calls && `${t("tv.say.call", called)} `, callText(view, call), "."];
  }
  if (call && reveal) return verdictSentences(view, call, reveal);
  if (view.forfeit) {
    const { headline, detail } = forfeitWords(view, view.forfeit);
    return [headline, " ", detail];
  }
  if (view.claim && view.round) return [claimSentence(view), " ", decisionText(view)];
  if (view.claim) return claimSentence(view);
  if (view.to_play !== null) {
    return t("tv.say.turn", { name: seats[view.to_play].name, ranks: ranksText(view.ranks) });
  }
  return winnersOf(view)
    .map(({ name }) => t("tv.wins", { name }))
    .join(" ");
}

/** @type {(view: View, call: Call, reveal: Reveal) => unknown} All at once, since a reader cannot be hurried. */
function verdictSentences(view, call, reveal) {
  const { lie, cards, paid, swept } = reveal;
  const outcomes = call.forCards
    ? [
        pickupText(view, reveal),
        paid && paybackText(view, reveal),
        swept && t("table.swept", { count: swept }),
      ]
    : [callText(view, call)];
  return [
    t(lie ? "tv.say.lie" : "tv.say.truth", { cards: cards.map(cardName).join(", ") }),
    outcomes.map((outcome) => (outcome ? [" ", outcome, "."] : null)),
  ];
}
