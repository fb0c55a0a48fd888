// Cards turning over on a phone with no TV: a call's face-off and verdict, and an uncalled last play.

import { verdictOf } from "../../common/games/narrate";
import type { LastPlay as Play } from "../../common/generated/types";
import { TurnOver } from "../../common/reveal/flip";
import { Reveal } from "../../common/reveal/reveal";
import { lastPlayTimes } from "../../common/store/ending";
import type { Shown } from "../../common/store/store";
import { endingGone } from "../../common/store/timer";
import { named } from "../../common/text/names";
import { claimText } from "../../common/text/words";
import { useBox } from "../../common/ui/hooks";

/** The room that a reveal needs, in the units of the table's pieces. */
const UNITS = { width: 51, height: 22.5, pictures: 19.1 };
/** The least that its last line of words needs, as in show.css. */
const WORDS_PX = 26;

/** It takes the banner's place, and says the same in pictures. */
export function LiveReveal({ shown }: { shown: Shown }) {
  const { reveal } = shown.view;
  const { ref, box } = useBox();
  const unit = Math.min(
    box.width / UNITS.width,
    box.height / UNITS.height,
    (box.height - WORDS_PX) / UNITS.pictures,
  );
  const verdict = reveal && (reveal.lie ? "lie" : "truth");
  return (
    <div
      class="live-reveal table-pieces"
      style={{ "--u": `${unit}px` }}
      data-verdict={verdict}
      aria-hidden="true"
      ref={ref}
    >
      {unit > 0 && <Reveal key={shown.beat} shown={shown} />}
    </div>
  );
}

export function LastPlay({
  shown: { view, ending },
  play: { cards, rank, lie },
  name,
}: {
  shown: Shown;
  play: Play;
  name: string;
}) {
  return (
    <section class="last-play table-pieces">
      <p>{named(["over.uncalled", { name, claim: claimText(cards.length, rank) }])}</p>
      <TurnOver
        {...{ cards, rank }}
        times={lastPlayTimes(cards.length)}
        goneMs={endingGone(view)}
        verdict={ending?.lastPlayTold ? verdictOf(lie) : null}
      />
    </section>
  );
}
