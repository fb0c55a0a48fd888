// With no TV to look at: the face of whoever is playing, large, and any tell on that face.

import { Character, colourOf } from "../../common/art/character";
import { EMOJI } from "../../common/art/drawing";
import type { View } from "../../common/generated/types";
import { pieOr } from "../../common/store/forfeit";
import { t } from "../../common/text/i18n";
import { moodAt } from "../game/rail";
import { useReactions } from "./room";

/** Any smaller, and the banner's own face does as well. */
const LEAST_PX = 56;
const MOST_PX = 220;
const AIR_PX = 8;

/** It takes the `height` that the hand has left over, so the cards stay at the foot of the screen. */
export function Spotlight({ view, height }: { view: View; height: number }) {
  const { to_play: seat, seats } = view;
  const size = Math.min(MOST_PX, height - AIR_PX);
  if (seat === null || size < LEAST_PX) return null;
  const { character, name } = seats[seat];
  return (
    <div class="spotlight" style={{ height: `${height - AIR_PX}px`, fontSize: `${size}px` }}>
      <div class="spotlit" data-claims={view.claim !== null}>
        <Character character={character} mood={pieOr(view, seat, moodAt(view, seat))} />
        <Tell view={view} />
      </div>
      <bdi class="shout" style={{ color: colourOf(character) }} aria-hidden="true">
        {name}
      </bdi>
    </div>
  );
}

/** The reaction that came with the open claim. It goes inside the box of the claimant's face. */
export function Tell({ view: { claim } }: { view: View }) {
  const [tell] = useReactions()
    .filter(({ seat }) => seat === claim?.seat)
    .slice(-1);
  if (!tell) return null;
  return (
    <span key={tell.key} class="tell" role="img" aria-label={t(`reaction.${tell.reaction}`)}>
      {EMOJI[tell.reaction]}
    </span>
  );
}
