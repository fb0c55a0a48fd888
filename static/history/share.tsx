// So many out of so many, as a row of little cards that a child can count.

import type { ComponentChildren } from "preact";
import { t } from "../common/text/i18n";

const MOST_CARDS = 10;

/** How many cards are drawn, and how many of them lit. Only all is all, and only none is none. */
export function asCards(count: number, of: number): { cards: number; lit: number } {
  const cards = Math.min(MOST_CARDS, of);
  if (count === 0 || count === of) return { cards, lit: count && cards };
  return { cards, lit: Math.max(1, Math.min(cards - 1, Math.round((count * cards) / of))) };
}

export function LittleCards({ count, of, colour }: { count: number; of: number; colour: string }) {
  const { cards, lit } = asCards(count, of);
  return (
    <span class="little-cards" data-colour={colour} aria-hidden="true">
      {Array.from({ length: cards }, (_, index) => (
        <i class={index < lit ? "is-lit" : ""} />
      ))}
    </span>
  );
}

export const Share = ({
  children: label,
  ...share
}: {
  count: number;
  of: number;
  colour: string;
  children: ComponentChildren;
}) => (
  <div class="share">
    <p>{label}</p>
    {share.of > 0 && (
      <p class="share-figure">
        <LittleCards {...share} /> <span>{t("history.share", share)}</span>
      </p>
    )}
  </div>
);
