// The game in words: for a screen reader, and each claim aloud for the room.

import { useEffect } from "preact/hooks";
import { speakClaim } from "../common/audio/speech";
import type { Reveal, View } from "../common/generated/types";
import { callText, paybackText, pickupText } from "../common/reveal/words";
import type { Call } from "../common/store/call";
import { winnersOf } from "../common/table/situation";
import { t } from "../common/text/i18n";
import { callWord, cardName, claimText, ranksText } from "../common/text/words";
import { forfeitWords } from "./game/acts/forfeit";
import { decisionText } from "./game/acts/showdown";
import { troubleOf } from "./notices";
import type { Show } from "./types";

export function Announcer({ show }: { show: Show }) {
  const { view } = show;
  const claim = view.phase === "challenge" ? claimSentence(view) : "";
  useEffect(() => {
    if (claim) speakClaim(claim);
  }, [claim && view.turn]);
  return (
    <p class="for-readers tv-announcer" aria-live="polite">
      {announcement(show)}
    </p>
  );
}

function claimSentence({ claim, seats }: View) {
  if (!claim) return "";
  return t("tv.say.claim", {
    name: seats[claim.seat].name,
    claim: claimText(claim.count, claim.rank),
  });
}

function announcement(show: Show) {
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

/** All at once, since a reader cannot be hurried. */
function verdictSentences(view: View, call: Call, reveal: Reveal) {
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
