// Any number of cards face up, as large as their box allows, and the stamp that judges them.

import type { CSSProperties } from "preact";
import { CardBack, CardFace, faceFor } from "../art/card";
import { t } from "../text/i18n";
import { cardName } from "../text/words";
import { classes } from "../ui/helpers";
import { useBox } from "../ui/hooks";
import { cardGrid } from "./grid";
import "./spread.css";

/** A card's height over its width, with its margins. */
const TALL = 1.35;
/** The share of that width which is the card itself. */
const PAPER = 0.86;
/** A page that can scroll sets its box's height to --readable-height, for cards this wide. */
const READABLE_PX = 30;

export function Spread({
  cards,
  marked,
  flip,
}: {
  cards: string[];
  /** Which cards get a ring. */
  marked?: (card: string, index: number) => boolean;
  /** The style that times each card's turning over. */
  flip?: (index: number) => object;
}) {
  const { ref, box: measured } = useBox();
  // One pixel less, because widths are rounded and a row that is a hair too long wraps.
  const box = { ...measured, width: Math.max(0, measured.width - 1) };
  const { width: size, columns } = cardGrid(cards.length, box, { tallest: TALL });
  const readableRows = Math.ceil(cards.length / Math.max(1, Math.floor(box.width / READABLE_PX)));
  const readableHeight = box.width > 0 ? Math.ceil(readableRows * READABLE_PX * TALL) : 0;
  // Until the box is measured, they would be drawn at the wrong size and then drawn again.
  const drawn = box.width > 0 ? cards : [];
  return (
    <div class="spread" ref={ref} style={{ "--readable-height": `${readableHeight}px` }}>
      <span class="for-readers">{cards.map(cardName).join(", ")}</span>
      <div class="spread-cards" style={{ fontSize: `${size}px`, width: `${size * columns + 1}px` }}>
        {drawn.map((card, index) => (
          <div
            class={classes("spread-card", marked && marked(card, index) && "is-marked")}
            data-face={card}
            style={{ width: `${size}px`, height: `${size * TALL}px`, ...flip?.(index) }}
          >
            {flip && (
              <div class="spread-back">
                <CardBack />
              </div>
            )}
            <div class="spread-face">
              <CardFace card={card} face={faceFor(size * PAPER)} />
            </div>
          </div>
        ))}
      </div>
    </div>
  );
}

export type Verdict = "through" | "caught" | "true" | "lie";

export const Stamp = ({ verdict, style }: { verdict: Verdict; style?: CSSProperties }) => (
  <p class="verdict-stamp shout" style={style}>
    {t(`recap.stamp.${verdict}`)}
  </p>
);

export const lieReason = (forced: boolean) => t(forced ? "recap.forced" : "recap.chosen");
