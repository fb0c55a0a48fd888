// What the lobby and the standings share: the way in on the left, the audience and links below.

import { mixing } from "../../common/games/mix.js";
import { ReactionOf } from "../../common/show/reactions.js";
import { rich, t } from "../../common/text/i18n.js";
import { tablePath } from "../../common/link/page.js";
import { html } from "../../common/ui/preact.js";
import { JoinColumn } from "./join.js";
import { NameLine } from "./name-line.js";
import { NetworkButton } from "./network-panel.js";
import { OtherTables } from "./tables.js";
import { NextGame } from "./title-card.js";

/** @import { View } from "../../common/link/view" */
/** @import { Show } from "../show" */

/** @param {{show: Show, children: unknown}} props */
export function BetweenGames({ show, children }) {
  const { view, network } = show;
  const match = mixing(view);
  const nextGame = match && html`<${NextGame} view=${view} match=${match} />`;
  return html`<${JoinColumn} network=${network} locked=${view.locked} under=${nextGame} />
    <section class="tv-main">${children}</section>
    <nav class="tv-links">
      ${network && html`<${OtherTables} full=${view.places_free === 0} network=${network} />`}
      <a class="tv-button" href="${tablePath || "/"}" target="_blank">${t("tv.join_here")}</a>
      <${LookingBack} view=${view} />
      <${NetworkButton} show=${show} />
    </nav>`;
}

/** @param {{view: View}} props */
export const LookingBack = ({ view: { result, game } }) => html`
  ${result && result.has_replay && html`<a class="tv-button" href="/games/${game}">${t("tv.replay")}</a>`}
  <a class="tv-button" href="/history">${t("tv.history")}</a>
`;

/** @param {{view: View}} props */
export function AudienceLine({ view }) {
  const { count, waiting } = view.audience;
  if (count === 0) return null;
  const watching = t("tv.watching", { count });
  /** @param {unknown} names */
  const sentence = (names) =>
    waiting.length ? [watching, " · ", rich("tv.waiting", { names })] : watching;
  return html`<div class="tv-audience-line">
    <${NameLine} names=${waiting} sentence=${sentence} />
    <${ReactionOf} seat=${null} />
  </div>`;
}

/** @param {{view: View}} props Tonight's winners who have no seat, and so no row. */
export function SittingOut({ view }) {
  const unseated = view.score.filter(({ id }) => view.seats.every((seat) => seat.id !== id));
  if (unseated.length === 0) return null;
  return html`<div class="tv-audience-line tv-sitting-out">
    <${NameLine}
      names=${unseated.map(({ name, wins }) => `${name} ★${wins}`)}
      sentence=${(/** @type {unknown} */ names) => rich("tv.sitting_out", { names })}
    />
  </div>`;
}
