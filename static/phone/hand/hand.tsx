// Your cards, as toggle buttons in a column for each rank. Tab stops here once, and the arrow keys
// move among them.

import { useMemo, useState } from "preact/hooks";
import { CardBack, CardFace } from "../../common/art/card";
import { t } from "../../common/text/i18n";
import { cardName, rankMark } from "../../common/text/words";
import { classes } from "../../common/ui/helpers";
import type { Room } from "../game/frame";
import { Icon } from "../parts/controls";
import type { OwnView } from "../types";
import type { Choice } from "./choice";
import {
  FIT,
  JOKER_RANK,
  evenStacks,
  gridOf,
  layOut,
  paperOf,
  ranksIn,
  stacksOf,
  type Layout,
  type Place,
} from "./columns";
import type { Held } from "./held-cards";
import "./hand.css";

const FULL_FACE_PX = 80;

/**
 * A hand is `crowded` if it takes the voice's row as well: because it is too large without, or
 * because that row has nothing regular to say. It is settled only as cards come or go.
 */
export function useLayout(
  { you: { hand }, rules, show }: OwnView,
  { usual, most }: Room,
  { hidden, needsVoice }: { hidden: boolean; needsVoice: boolean },
) {
  return useMemo(() => {
    if (hand.length === 0 || usual.width === 0) return { layout: null, crowded: false };
    const grid = gridOf(ranksIn(rules), usual);
    const stacks = hidden ? evenStacks(hand.length, grid) : stacksOf(hand);
    // With no TV, the room that the cards can spare is for the face of whoever is playing.
    const depth = show.on_phones ? 2 : undefined;
    const layout = layOut(stacks, usual, grid, depth);
    const isEnough = needsVoice && layout.fit <= FIT.tucked;
    if (isEnough || most.height <= usual.height) return { layout, crowded: false };
    const larger = layOut(stacks, most, grid, depth);
    const crowded =
      !needsVoice ||
      layout.fit === FIT.scrolls ||
      larger.lanes < layout.lanes ||
      larger.fit < layout.fit;
    return { layout: crowded ? larger : layout, crowded };
  }, [hand.join(), hidden, usual, most, show.on_phones]);
}

export function Hand({
  choice: { hand, toggle, due },
  layout,
  hidden,
}: {
  choice: Choice;
  layout: Layout;
  hidden: boolean;
}) {
  const [visited, setVisited] = useState("");
  const [seenTo, setSeenTo] = useState(0);
  const stop = hand.find(({ id }) => id === visited) || hand[0];
  const places = ([] as Place[]).concat(...layout.columns.map((column) => column.places));
  const paper = paperOf(layout.width);
  const face = paper.width >= FULL_FACE_PX ? "full" : "column";
  const dueOf = (rank: string) => (hidden ? undefined : due[rank]);
  const noteScroll = (box: HTMLElement | null) => {
    if (box) setSeenTo(box.scrollTop + box.clientHeight);
  };
  const scrolls = layout.fit === FIT.scrolls;
  const below = places.filter(({ top, height }) => top + height > seenTo + 1).length;

  function move(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const to = afterKey(event.key, hand.indexOf(stop), places);
    if (to === undefined) return;
    event.preventDefault();
    const buttons = event.currentTarget.querySelectorAll("button");
    buttons[Math.max(0, Math.min(to, hand.length - 1))].focus();
  }

  const size = { fontSize: `${paper.width}px`, height: `${layout.height}px` };
  return (
    <>
      <div
        class={classes("hand", scrolls && "long")}
        ref={scrolls ? noteScroll : undefined}
        onScroll={(event: { currentTarget: HTMLElement }) => noteScroll(event.currentTarget)}
      >
        <div
          class="cards"
          data-face={face}
          style={size}
          role="toolbar"
          aria-label={t("hand", { count: hand.length })}
          onKeyDown={move}
        >
          {hand.map((held, index) => (
            <button
              key={held.id}
              class="held"
              style={inPixels(places[index])}
              data-card={held.card}
              data-due={dueOf(held.card[0])}
              tabindex={held === stop ? 0 : -1}
              aria-pressed={held.picked}
              aria-describedby={dueOf(held.card[0]) && `due-${held.card[0]}`}
              onFocus={() => setVisited(held.id)}
              onClick={() => toggle(held)}
            >
              <span class="for-readers">{nameOf(held)}</span>
              <Face held={held} hidden={hidden} face={face} isCovered={isCovered(places, index)} />
            </button>
          ))}
          {!hidden &&
            layout.columns.map((column) => (
              <Foot key={column.rank} column={column} due={due[column.rank]} />
            ))}
        </div>
      </div>
      {scrolls && (
        <p class="hand-more" aria-hidden="true">
          {below > 0 && (
            <>
              <Icon name="down" />
              {t("hand.more", { count: below })}
            </>
          )}
        </p>
      )}
    </>
  );
}

/** Whether the next card lies over this one. */
const isCovered = (places: Place[], index: number): boolean =>
  index + 1 < places.length &&
  places[index + 1].left === places[index].left &&
  places[index + 1].top === places[index].top + places[index].height;

function afterKey(key: string, at: number, places: Place[]): number | undefined {
  const heads = places
    .map((_, index) => index)
    .filter((index) => !index || !isCovered(places, index - 1));
  const lane = heads.filter((head) => head <= at).length - 1;
  const targets: Record<string, number | undefined> = {
    ArrowUp: at - 1,
    ArrowDown: at + 1,
    ArrowLeft: heads[Math.max(0, lane - 1)],
    ArrowRight: heads[Math.min(heads.length - 1, lane + 1)],
    Home: 0,
    End: places.length - 1,
  };
  return targets[key];
}

const inPixels = ({ left, top, width, height, lean }: Place) =>
  `left:${left}px;top:${top}px;width:${width}px;height:${height}px;--lean:${lean}px`;

const nameOf = ({ card, came }: Held) =>
  came ? t(`hand.${came}`, { card: cardName(card) }) : cardName(card);

const BADGES = { fresh: "plus", got: "gift" } as const;

const Face = ({
  held: { card, picked, came },
  hidden,
  face,
  isCovered,
}: {
  held: Held;
  hidden: boolean;
  face: "full" | "column";
  isCovered: boolean;
}) => (
  <>
    <span class={classes("face", isCovered && "covered")}>
      {hidden ? <CardBack /> : <CardFace card={card} face={face} />}
    </span>
    {came && !hidden && !picked && (
      <span class={`card-badge ${came}`}>
        <Icon name={BADGES[came]} />
      </span>
    )}
    {picked && (
      <span class="card-badge tick">
        <Icon name="tick" />
      </span>
    )}
  </>
);

/** The open place of a rank that is not held, and the tag of one that is due. */
const Foot = ({
  column: { rank, places, foot },
  due,
}: {
  column: Layout["columns"][0];
  due?: "now" | "next";
}) =>
  (due || places.length === 0) && (
    <span class="foot" style={inPixels(foot)} aria-hidden="true">
      {places.length === 0 && (
        <span class="gap shout">
          <span>{rank === JOKER_RANK ? "★" : rankMark(rank)}</span>
        </span>
      )}
      {due && (
        <span class="due-tag" id={`due-${rank}`} data-due={due}>
          {t(`hand.${due}`)}
        </span>
      )}
    </span>
  );
