// Everyone's hand size over the game, with each line led to its character.

import { Character, colourOf } from "../art/character";
import { CHARACTERS } from "../generated/facts";
import type { Chart, Story } from "../generated/types";
import { t } from "../text/i18n";
import { Name } from "../text/names";
import { useSounds } from "./cue";

/** In hundredths of the plot. */
type Mark = { x: number; y: number; taker: number; lie: boolean };

const DRAW_MS = 200;
/** How far apart two faces on the plot must be, in hundredths of it, so as not to overlap. */
const FACE = { x: 7, y: 11 };

export function ChartSlide({
  story: { players, chart },
  winners,
  goneMs,
}: {
  story: Story;
  /** By seat. */
  winners: boolean[];
  goneMs: number;
}) {
  useSounds([[DRAW_MS, "sweep"]], goneMs);
  const last = chart.plays.length - 1;
  const levels = gridLevels(chart);
  const x = (play: number) => (100 * play) / chart.plays[last];
  const y = (cards: number) => 100 - (100 * cards) / levels[levels.length - 1];
  const marks = chart.challenges.map(({ play, taker, lie }) => {
    return { x: x(play), y: y(chart.hands[taker][chart.plays.indexOf(play)]), taker, lie };
  });
  const lines = players
    .map((player, seat) => ({ player, sizes: chart.hands[seat], won: winners[seat] }))
    .sort((one, other) => other.sizes[last] - one.sizes[last]);

  return (
    <>
      <div class="recap-head">
        <h2 class="shout">{t("recap.chart")}</h2>
        <p>
          <span class="recap-mark is-lie" /> {t("recap.chart.lie")}
          <span class="recap-mark" /> {t("recap.chart.wrong")}
        </p>
      </div>
      <div class="recap-chart">
        <div class="recap-plot" aria-hidden="true">
          {levels.map((cards) => (
            <div class="recap-level" style={{ top: `${y(cards)}%` }}>
              <span>{cards}</span>
            </div>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            {lines.map(({ player, sizes }) => (
              <polyline
                stroke={colourOf(player.character)}
                class={isDashed(player.character) ? "is-dashed" : ""}
                points={sizes.map((cards, n) => `${x(chart.plays[n])},${y(cards)}`).join(" ")}
              />
            ))}
          </svg>
          {marks.map((mark) => (
            <span class={mark.lie ? "recap-mark is-lie" : "recap-mark"} style={at(mark)} />
          ))}
          {peaks(marks).map((mark) => (
            <span class="recap-peak" style={at(mark)}>
              <Character character={players[mark.taker].character} mood="caught" />
            </span>
          ))}
          <div class="recap-curtain" />
        </div>
        <svg
          class="recap-leaders"
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          {lines.map(({ player, sizes }, row) => (
            <polyline
              stroke={colourOf(player.character)}
              points={`0,${y(sizes[last])} 100,${(100 * (row + 0.5)) / lines.length}`}
            />
          ))}
        </svg>
        <ul class={lines.length > 6 ? "recap-ends is-crowded" : "recap-ends"}>
          {lines.map(({ player, sizes, won }) => (
            <li>
              <Character character={player.character} mood={won ? "winning" : "calm"} />
              <span class="shout" aria-hidden="true">
                {sizes[last]}
              </span>
              <Name player={player} />
              <span class="for-readers">
                {t("recap.chart.line", {
                  from: sizes[0],
                  most: Math.max(...sizes),
                  to: sizes[last],
                })}
              </span>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}

/** Neighbours in the order of joining differ by more than colour. */
const isDashed = (character: string) =>
  CHARACTERS.findIndex((each) => each === character) % 2 === 1;

const at = ({ x, y }: Mark) => ({ left: `${x}%`, top: `${y}%` });

/** Round numbers of cards, from none up to the biggest hand or just over. */
function gridLevels({ hands }: Chart) {
  const most = Math.max(...hands.map((sizes) => Math.max(...sizes)));
  const step = 5 * Math.ceil(most / 25);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
}

/** Each line's highest challenge that has room for a face above it. */
function peaks(marks: Mark[]) {
  const chosen: Mark[] = [];
  for (const mark of marks.slice().sort((one, other) => one.y - other.y)) {
    const clashes = (other: Mark) =>
      other.taker === mark.taker ||
      (Math.abs(other.x - mark.x) < FACE.x && Math.abs(other.y - mark.y) < FACE.y);
    if (!chosen.some(clashes)) chosen.push(mark);
  }
  return chosen;
}
