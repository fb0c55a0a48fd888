// After a game: the winner, your own figures, the evening's score, and the next deal.

import { Character } from "../../common/art/character.js";
import { t } from "../../common/text/i18n.js";
import { html, useEffect, useRef, useState } from "../../common/ui/preact.js";
import { Ending, LastPlay, Remark } from "../show/fetched.js";
import { lazy } from "../../common/ui/lazy.js";
import { recall, remember } from "../../common/ui/settings.js";
import { Item, named } from "../parts/controls.js";
import { Notices, Offline } from "../parts/notices.js";
import { KeptPodium, MixedNext, Points, useKeptPodium } from "../match/fetched.js";
import { finishedMatch } from "../match/keepsake.js";
import { Choices } from "../lobby/choices.js";
import { Offers } from "../lobby/offers.js";
import { OnThisPhone, WaysToASeat } from "../lobby/own-place.js";
import { Start } from "../lobby/start.js";
import { winnersLine } from "../board/headline.js";
import { TopBar, roleOf } from "../menu/top-bar.js";
import { AddSheet } from "../setup/fetched.js";

/** @import { Match } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

const Figures = lazy(() => import("./figures.js").then((module) => module.Figures), {
  styles: ["phone/ending/own-figures.css", "phone/menu/people.css", "common/house/records.css"],
});

/** @param {{phone: Joined, podium?: Match}} props With a podium, this screen outlasts its phase. */
export function Over({ phone, podium }) {
  useKeptPodium(phone, Over);
  if (podium && !finishedMatch(phone.view))
    return html`<${KeptPodium} phone=${phone} podium=${podium} />`;
  return html`<${AfterGame} phone=${phone} />`;
}

/**
 * With no TV, the recap or the ceremony takes the screen while it runs, unless it is closed.
 * @param {{phone: Joined}} props
 */
function AfterGame({ phone }) {
  const { view, ending } = phone;
  const part = ending && ending.part;
  // The device remembers it, since a shared phone starts this screen afresh for each person.
  const [closedFor, setClosedFor] = useState(recall("recap_closed"));
  const close = () => {
    remember("recap_closed", String(view.game));
    setClosedFor(view.game);
  };
  const isOn = part === "ceremony" || part === "recap";
  useEffect(() => {
    if (view.show.on_phones) Ending.preload();
  }, [view.show.on_phones]);
  const results = html`<${Results} phone=${phone} />`;
  if (!view.show.on_phones || !isOn || closedFor === view.game) return results;
  return html`<${Ending} phone=${phone} fallback=${results} onClose=${close} />`;
}

/**
 * Start stands high on this screen, clear of where a late tap on the call button would land.
 * @param {{phone: Joined}} props
 */
function Results({ phone }) {
  const { view } = phone;
  const { result } = view;
  const last = view.show.on_phones && result && result.last_play;
  const nextGame = html`<${NextGame} phone=${phone} />`;
  return html`<div class="page over">
    <${TopBar} phone=${phone} status=${roleOf(view.you)} />
    <main class="stack">
      <${Offline} phone=${phone} />
      <${Notices} phone=${phone} />
      <${Result} phone=${phone} />
      <${Start} phone=${phone} />
      <${MixedNext} phone=${phone} />
      ${view.you.host && html`<${HostControls} phone=${phone} />`}
      <${Offers} phone=${phone} />
      <${WaysToASeat} phone=${phone} />
      ${last && html`<${LastPlay} shown=${phone} play=${last} name=${result.players[last.player].name} />`}
      <${OnThisPhone} phone=${phone} />
      <${Points} phone=${phone} />
      ${view.you.host && nextGame}
      <${Figures} phone=${phone} />
      ${!view.you.host && nextGame}
      ${result && result.has_replay && html`<${Item} icon="film" label=${t("over.replay")} href="/games/${view.game}" />`}
    </main>
  </div>`;
}

/**
 * People leave at the end of a game, and their seats may have to be filled.
 * @param {{phone: Joined}} props
 */
const NextGame = ({ phone }) =>
  html`<${Choices} phone=${phone} />
    <${Item}
      icon="plus"
      label=${t("add.title")}
      about=${t("over.next", { count: phone.view.next_players })}
      onClick=${() => phone.open(AddSheet)}
    />`;

/** @param {{phone: Joined}} props */
function Result({ phone }) {
  const { result } = phone.view;
  if (!result) return null;
  const ended = phone.variant ? phone.variant.keys.ended : "over.ended";
  const winners = result.players.filter((player) => player.place === 1);
  const isCrowded = winners.length > 2;
  /** @param {Joined} each */
  const placeOf = ({ view: { you } }) => {
    const place = you.dealt !== null && result.players[you.dealt].place;
    if (!place || place === 1) return null;
    const values = { name: you.name, nth: t(`nth.${place}`) };
    return html`<p>${named([phone.sharers ? "place.of" : "place.you", values])}</p>`;
  };
  return html`<div class="result">
    <div class="winners" data-many=${isCrowded}>
      ${winners.map(({ character }) => html`<${Character} character=${character} mood="winning" />`)}
      ${phone.view.show.on_phones && !isCrowded && html`<${LastWord} phone=${phone} />`}
    </div>
    <h1 class="shout" tabindex="-1" data-landing>${named(winnersLine(phone))}</h1>
    ${result.how === "host" && html`<p>${t(result.counted ? ended : "over.unplayed")}</p>`}
    ${result.how === "time" && html`<p>${t("over.time")}</p>`}
    ${phone.everyone.map(placeOf)}
  </div>`;
}

/**
 * The croupier's. It stands beside the winner, where it moves no button, and then it stays.
 * @param {{phone: Joined}} props
 */
function LastWord({ phone: { caption, view } }) {
  const said = useRef(caption);
  said.current = caption || said.current;
  return (
    said.current &&
    html`<div class="last-word"><${Remark} remark=${said.current} view=${view} /></div>`
  );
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
