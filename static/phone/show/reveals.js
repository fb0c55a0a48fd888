// Cards turning over on a phone with no TV: a call's face-off and verdict, and an uncalled last play.

import { TurnOver } from "../../common/reveal/flip.js";
import { Reveal, verdictOf } from "../../common/reveal/reveal.js";
import { lastPlayTimes } from "../../common/store/ending.js";
import { endingGone } from "../../common/store/timer.js";
import { claimText } from "../../common/text/words.js";
import { useBox } from "../../common/ui/box.js";
import { html } from "../../common/ui/preact.js";
import { named } from "../parts/controls.js";

/** @import { LastPlay as Play } from "../../common/link/view" */
/** @import { Shown } from "../../common/store/store.js" */

/** The room that a reveal needs, in the units of the table's pieces. */
const UNITS = { width: 51, height: 22.5, pictures: 19.1 };
/** The least that its last line of words needs, as in show.css. */
const WORDS_PX = 26;

/**
 * It takes the banner's place, and says the same in pictures.
 * @param {{shown: Shown}} props
 */
export function LiveReveal({ shown }) {
  const { reveal } = shown.view;
  const { ref, box } = useBox();
  const unit = Math.min(
    box.width / UNITS.width,
    box.height / UNITS.height,
    (box.height - WORDS_PX) / UNITS.pictures,
  );
  const verdict = reveal && (reveal.lie ? "lie" : "truth");
  return html`<div class="live-reveal table-pieces" style=${{ "--u": `${unit}px` }} data-verdict=${verdict} aria-hidden="true" ref=${ref}>
    ${unit > 0 && html`<${Reveal} key=${shown.beat} shown=${shown} />`}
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
