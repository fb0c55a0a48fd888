// Before a game, on one screen: the people, the game, the length, the pace and Start.

import { isPair } from "../../common/games/pair.js";
import { t } from "../../common/text/i18n.js";
import { lesson } from "../../common/text/lesson.js";
import { Fit } from "../../common/ui/fit.js";
import { lazy } from "../../common/ui/lazy.js";
import { html } from "../../common/ui/preact.js";
import { MixedNext, Points } from "../match/fetched.js";
import { TopBar, roleOf } from "../menu/top-bar.js";
import { named } from "../parts/controls.js";
import { Notices, Offline } from "../parts/notices.js";
import { isHeldForNextGame } from "../standing.js";
import { Choices } from "./choices.js";
import { Faces } from "./faces.js";
import { Offers } from "./offers.js";
import { OnThisPhone, WaysToASeat } from "./own-place.js";
import { Start } from "./start.js";

/** @import { Joined } from "../phone" */

const LastTime = lazy(() => import("./last-time.js").then((module) => module.LastTime));

/** Lines that a household which has played before can do without. */
const ROUTINE = ["lobby.host.about", "lobby.player.about"];

/** @param {{phone: Joined}} props */
export function Lobby({ phone }) {
  const { view } = phone;
  const { you, audience } = view;
  const { champion, last_evening: evening } = view.house;
  const watchers = audience.count - audience.waiting.length;
  const [title, about] = welcome(view);
  // A TV that is in sight gives this warning itself, and a household has had it.
  const warnsOfLid = you.host && view.show.on_phones && view.game_number === 0 && !champion;
  return html`<div class="page lobby gathering">
    <${TopBar} phone=${phone} status=${roleOf(you)} />
    <main data-scrolls>
      <${Offline} phone=${phone} />
      <${Notices} phone=${phone} />
      <div class="lobby-parts">
        <div class="lobby-felt">
          <h1 class="shout" tabindex="-1" data-landing><${Fit} as="span">${t(title)}<//></h1>
          ${!(champion && ROUTINE.includes(about)) && html`<p>${t(about)}</p>`}
          <${Faces} phone=${phone} />
          ${view.locked && html`<p>${t("household.locked")}</p>`}
          ${audience.waiting.length > 0 && html`<p>${named(["lobby.waiting", { name: audience.waiting.join(", ") }])}</p>`}
          ${watchers > 0 && html`<p>${t("people.watching", { count: watchers })}</p>`}
          ${champion && html`<${LastTime} champion=${champion} evening=${evening} />`}
        </div>
        <div class="stack lobby-choices">
          <${WaysToASeat} phone=${phone} />
          <${OnThisPhone} phone=${phone} />
          <${MixedNext} phone=${phone} />
          <${Choices} phone=${phone} />
          <${Offers} phone=${phone} />
          ${!you.host && !view.match && html`<ol class="steps">${lesson(view.rules).map((line) => html`<li>${line}</li>`)}</ol>`}
          ${warnsOfLid && html`<p class="aside lid">${t("lobby.lid")}</p>`}
          <${Points} phone=${phone} />
        </div>
      </div>
    </main>
    <footer><${Start} phone=${phone} /></footer>
  </div>`;
}

/** @param {Joined["view"]} view The catalogue keys of the heading, and of the line under it. */
function welcome(view) {
  const { you } = view;
  if (you.host)
    return ["lobby.host", you.can.includes("start") ? "lobby.host.about" : "lobby.host.few"];
  if (you.next_deal !== "in") return ["lobby.watcher", "lobby.watcher.about"];
  if (isHeldForNextGame(you)) return ["lobby.held", "lobby.held.about"];
  if (isPair(view)) return ["lobby.player", "offer.two"];
  return ["lobby.player", you.seat === null ? "lobby.player.for_a_bot" : "lobby.player.about"];
}
