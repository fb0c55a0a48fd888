// Cards turning over on a phone with no TV: a call's face-off and verdict, and an uncalled last play.

import { TurnOver } from "../../common/reveal/flip.js";
import { Reveal, verdictOf } from "../../common/reveal/reveal.js";
import { lastPlayTimes } from "../../common/store/ending.js";
import { endingGone, isHalted } from "../../common/store/timer.js";
import { claimText } from "../../common/text/words.js";
import { html } from "../../common/ui/preact.js";
import { named } from "../parts/controls.js";

/** @import { LastPlay as Play } from "../../common/link/view" */
/** @import { Shown } from "../../common/store/store.js" */

/**
 * It lies over the buttons, which a reveal has no use for. The banner says the same in words.
 * @param {{shown: Shown}} props
 */
export function LiveReveal({ shown }) {
  const { view, call } = shown;
  if (!call || isHalted(view)) return null;
  const verdict = view.reveal && (view.reveal.lie ? "lie" : "truth");
  return html`<div class="live-reveal table-pieces" data-verdict=${verdict} aria-hidden="true">
    <${Reveal} key=${shown.beat} shown=${shown} />
  </div>`;
}

/** @param {{shown: Shown, play: Play, name: string}} props */
export function LastPlay({ shown: { view, ending }, play: { cards, rank, lie }, name }) {
  return html`<section class="last-play table-pieces">
    <p>${named(["over.uncalled", { name, claim: claimText(cards.length, rank) }])}</p>
    <${TurnOver}
      ...${{ cards, rank }}
      times=${lastPlayTimes(cards.length)}
      goneMs=${endingGone(view)}
      verdict=${ending && ending.lastPlayTold ? verdictOf(lie) : null}
    />
  </section>`;
}
