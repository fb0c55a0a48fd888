// After a game: the winner, your own figures, the evening's score, and the next deal.

import { Character } from "../../common/art/character.js";
import { t } from "../../common/text/i18n.js";
import { html, useEffect, useState } from "../../common/ui/preact.js";
import { Ending, LastPlay } from "../show/fetched.js";
import { OwnFigures } from "./own-figures.js";
import { Section, named } from "../parts/controls.js";
import { OnThisPhone, SeatSwitch } from "../menu/menu.js";
import { Notices, Offline } from "../parts/notices.js";
import { Plan } from "../match/chooser.js";
import { Points } from "../match/fetched.js";
import { AddBots } from "../lobby/bots.js";
import { Recovery } from "../join/recovery.js";
import { Score } from "./score.js";
import { Start } from "../lobby/start.js";
import { winnersLine } from "../game/headline.js";
import { TopBar, roleOf } from "../menu/top-bar.js";

/** @import { Joined } from "../phone" */

/**
 * With no TV, the recap or the ceremony takes the screen while it runs, unless it is closed.
 * @param {{phone: Joined}} props
 */
export function Over({ phone }) {
  const { view, ending } = phone;
  const part = ending && ending.part;
  const [closed, setClosed] = useState(false);
  const isOn = part === "ceremony" || part === "recap";
  useEffect(() => {
    if (view.show.on_phones) Ending.preload();
  }, [view.show.on_phones]);
  const results = html`<${Results} phone=${phone} />`;
  if (!view.show.on_phones || !isOn || closed) return results;
  return html`<${Ending} phone=${phone} fallback=${results} onClose=${() => setClosed(true)} />`;
}

/**
 * Start stands high on this screen, clear of where a late tap on the call button would land.
 * @param {{phone: Joined}} props
 */
function Results({ phone }) {
  const { view } = phone;
  const { result } = view;
  const last = view.show.on_phones && result && result.last_play;
  return html`<div class="page over">
    <${TopBar} phone=${phone} status=${roleOf(view.you)} />
    <main class="stack">
      <${Offline} phone=${phone} />
      <${Notices} phone=${phone} />
      <${Result} view=${view} />
      <${Start} phone=${phone} />
      ${view.you.host && html`<${HostControls} phone=${phone} />`}
      ${last && html`<${LastPlay} shown=${phone} play=${last} name=${result.players[last.player].name} />`}
      <${Points} phone=${phone} />
      <${OnThisPhone} phone=${phone} />
      <${OwnFigures} shown=${phone} />
      ${view.you.host && html`<${NextGame} phone=${phone} /><${Plan} phone=${phone} />`}
      <${Spotters} view=${view} />
      ${!view.match && html`<${Score} phone=${phone} />`}
      ${view.you.seat === null && html`<${Recovery} phone=${phone} />`}
      <div class="pair">
        ${view.result && view.result.has_replay && html`<a class="button" href="/games/${view.game}">${t("over.replay")}</a>`}
        <a class="button" href="/history">${t("over.history")}</a>
      </div>
      <${SeatSwitch} phone=${phone} />
    </main>
  </div>`;
}

/** @param {{view: Joined["view"]}} props */
function Result({ view }) {
  const { you, result } = view;
  if (!result) return null;
  const winners = result.players.filter((player) => player.place === 1);
  const place = you.dealt !== null && result.players[you.dealt].place;
  return html`<div class="result">
    <div class="winners">
      ${winners.map(({ character }) => html`<${Character} character=${character} mood="winning" />`)}
    </div>
    <h1 class="shout" tabindex="-1" data-landing>${named(winnersLine(view))}</h1>
    ${result.how === "host" && html`<p>${t(result.counted ? "over.ended" : "over.unplayed")}</p>`}
    ${result.how === "time" && html`<p>${t("over.time")}</p>`}
    ${place && place > 1 && html`<p>${t("place.you", { nth: t(`nth.${place}`) })}</p>`}
  </div>`;
}

/** @param {{phone: Joined}} props */
function HostControls({ phone: { ending, send } }) {
  const isOver = !ending || ending.part === "standings";
  return html`<div class="pair">
    <button class="button" aria-disabled=${isOver} onClick=${() => send({ do: "skip_recap" })}>
      ${t("over.skip")}
    </button>
    <button class="button" onClick=${() => send({ do: "lobby" })}>${t("over.lobby")}</button>
  </div>`;
}

/** @param {{view: Joined["view"]}} props */
function Spotters({ view: { result, you } }) {
  const best = result ? result.spotters : [];
  if (best.length === 0 && !you.spotted) return null;
  return html`<${Section} title=${t("over.spotters")}>
    ${best.map((spotter) => html`<p>${named(["over.spotter", { ...spotter }])}</p>`)}
    ${you.spotted && html`<p class="aside">${t("guess.score", { ...you.spotted })}</p>`}
  <//>`;
}

/**
 * People leave at the end of a game, and the host may have to fill their seats.
 * @param {{phone: Joined}} props
 */
const NextGame = ({ phone }) =>
  html`<${Section} title=${t("over.next", { count: phone.view.next_players })}>
    <${AddBots} phone=${phone} />
  <//>`;
