// The game in words: for a screen reader, and each claim aloud for the room.

import { useEffect } from "preact/hooks";
import { speakClaim } from "../common/audio/speech";
import { narrate, narrateForfeit, stageLine } from "../common/games/narrate";
import { liveTurn } from "../common/games/turn";
import type { View } from "../common/generated/types";
import type { Call } from "../common/store/call";
import { winnersOf } from "../common/table/situation";
import { t } from "../common/text/i18n";
import { sentences } from "../common/text/names";
import { callWord, cardName, claimAloud, ranksText } from "../common/text/words";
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
    claim: claimAloud(claim.count, claim.rank),
  });
}

function announcement(show: Show) {
  const { view, call } = show;
  const { seats } = view;
  const trouble = troubleOf(show);
  if (trouble) return trouble.title;
  if (call) return callSentences(view, call);
  if (view.forfeit) {
    const { headline, detail } = narrateForfeit(view, view.forfeit);
    return sentences([headline, detail]);
  }
  if (view.claim && view.showdown) return [claimSentence(view), " ", decisionText(view)];
  if (view.claim) return claimSentence(view);
  if (view.to_play !== null) {
    return t("tv.say.turn", { name: seats[view.to_play].name, ranks: ranksText(view.ranks) });
  }
  return winnersOf(view)
    .map(({ name }) => t("tv.wins", { name }))
    .join(" ");
}

/** All at once, since a reader cannot be hurried. */
function callSentences(view: View, call: Call) {
  const turn = liveTurn({ view, call })!;
  const { outcome } = narrate(view, turn);
  if (!outcome) {
    const called = { name: view.seats[call.challenger].name, call: callWord(view.rules) };
    return [
      !turn.by_table && `${t("tv.say.call", called)} `,
      sentences(stageLine(view, call)),
      ".",
    ];
  }
  const cards = call.cards.map(cardName).join(", ");
  return [
    t(turn.lie ? "tv.say.lie" : "tv.say.truth", { cards }),
    " ",
    sentences(outcome.staged, ". "),
    ".",
  ];
}
