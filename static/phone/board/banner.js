// The headline of a game, and the clocks that run in it.

import { CardBack } from "../../common/art/card.js";
import { Character } from "../../common/art/character.js";
import { useSecondsLeft } from "../../common/store/hooks.js";
import { inStep } from "../../common/store/timer.js";
import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { named } from "../parts/controls.js";
import { Fill } from "../../common/ui/fit.js";

/** @import { Claim, View } from "../../common/link/view" */
/** @import { Line } from "../phone" */
/** @import { Story } from "./headline.js" */

const MOST_FANNED = 4;

/** @param {{view: View, story: Story, advice?: string}} props Advice takes the details' place. */
export function Banner({ view, story: { tone, headline, details }, advice }) {
  const botIsDue = view.awaited !== null && view.ms_left !== null && tone !== "halted";
  const claim = tone !== "halted" && view.phase === "challenge" && view.claim;
  return html`<div class="banner">
    <div class="banner-top">
      ${claim && html`<${Character} character=${view.seats[claim.seat].character} mood="sly" />`}
      <h1 class="shout" tabindex="-1" data-landing><${Fill}>${named(headline)}<//></h1>
      ${claim && html`<${Claimed} claim=${claim} />`}
    </div>
    <p>
      <${Fill}>${advice || html`<${Lines} lines=${details} />`}${botIsDue && html` · <${BotClock} view=${view} />`}<//>
    </p>
  </div>`;
}

/** @param {{lines: Line[]}} props */
export const Lines = ({ lines }) => lines.map((line, index) => [index > 0 && " · ", named(line)]);

/** @param {{claim: Claim}} props The claim as cards, for a child who reads "one two" as counting. */
const Claimed = ({ claim: { rank, count } }) =>
  html`<span class="claimed">
    ${Array.from({ length: Math.min(count, MOST_FANNED) }, () => html`<span><${CardBack} claim=${rank} /></span>`)}
  </span>`;

/** @param {{view: View}} props */
const BotClock = ({ view }) =>
  html`<span role="timer">${t("story.bot_in", { count: useSecondsLeft(view) })}</span>`;

/**
 * The challenge window running out, as a bar behind its parent's content and a number.
 * @param {{view: View}} props
 */
export function Countdown({ view }) {
  // While a player is awaited, any timer is a stand-in's, which the banner tells of.
  if (view.ms_left === null || view.awaited !== null) return null;
  return html`<${Drain} view=${view} key=${view.receivedAt} /><${Seconds} view=${view} />`;
}

/** @param {{view: View}} props */
function Drain({ view }) {
  const total = view.ms_total || 0;
  const style = {
    animationDuration: `${total}ms`,
    animationDelay: `${(view.ms_left || 0) - total}ms`,
    "--seconds": Math.ceil(total / 1000),
    ...inStep(view),
  };
  return html`<span class="drain" style=${style}></span>`;
}

/** @param {{view: View}} props Its corner has room for two figures, and more is no hurry. */
function Seconds({ view }) {
  const seconds = useSecondsLeft(view) || 0;
  return html`<span class="seconds" aria-hidden="true">${seconds < 100 && seconds}</span>`;
}
