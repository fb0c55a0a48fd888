// The cards that a right caller handed to a liar, as only those two see them.

import { useRef } from "preact/hooks";
import { CardBack, CardFace } from "../../common/art/card";
import { t } from "../../common/text/i18n";
import { cardName } from "../../common/text/words";
import { Fill } from "../../common/ui/fit";
import type { OwnView } from "../types";

type Handing = { way: "gave" | "got"; cards: string[]; turn: number };

/** The table forgets them at the next play, which a bot may make before they have been seen. */
const TURNS_KEPT = 2;

function handingAfter(last: Handing | null, { you, turn, phase }: OwnView): Handing | null {
  const way = you.gave.length ? "gave" : "got";
  if (you[way].length) return { way, cards: you[way], turn: phase === "reveal" ? turn : turn - 1 };
  return last && phase !== "reveal" && turn <= last.turn + TURNS_KEPT ? last : null;
}

export function useHanding(view: OwnView) {
  const handing = useRef<Handing | null>(null);
  return (handing.current = handingAfter(handing.current, view));
}

export const Handed = ({
  handing: { way, cards },
  hidden,
}: {
  handing: Handing;
  hidden: boolean;
}) => (
  <div class="handed">
    <p>
      <Fill>{t(`handed.${way}`)}</Fill>
      <span class="for-readers">{cards.map(cardName).join(", ")}</span>
    </p>
    {cards.map((card) => (
      <span>{hidden ? <CardBack /> : <CardFace card={card} face="tile" />}</span>
    ))}
  </div>
);
