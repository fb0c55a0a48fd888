// The headline of a game, and the clocks that run in it.

import { useSecondsLeft } from "../../common/store/hooks.js";
import { inStep } from "../../common/store/timer.js";
import { t } from "../../common/text/i18n.js";
import { classes, html } from "../../common/ui/preact.js";
import { named } from "../parts/controls.js";
import { Fill } from "../../common/ui/fit.js";

/** @import { View } from "../../common/link/view" */
/** @import { Story } from "./headline.js" */

/** @param {{view: View, story: Story}} props */
export function Banner({ view, story: { tone, headline, details } }) {
  const botIsDue = view.phase === "play" && view.ms_left !== null && tone !== "halted";
  return html`<div class=${classes("banner", view.match && view.match.final && "final")}>
    <h1 class="shout" tabindex="-1" data-landing=${view.you && view.you.hand.length ? undefined : ""}>
      <${Fill}>${named(headline)}<//>
    </h1>
    <p><${Fill}>${details.map((line, index) => [index > 0 && " · ", named(line)])}<//></p>
    ${botIsDue && html`<${BotClock} view=${view} />`}
  </div>`;
}

/** @param {{view: View}} props */
const BotClock = ({ view }) =>
  html`<span class="bot-clock" role="timer">
    ${t("story.bot_in", { count: useSecondsLeft(view) })}
  </span>`;

/**
 * The challenge window running out, as a bar behind its parent's content and a number.
 * @param {{view: View}} props
 */
export function Countdown({ view }) {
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

/** @param {{view: View}} props */
const Seconds = ({ view }) =>
  html`<span class="seconds" aria-hidden="true">${useSecondsLeft(view)}</span>`;
