// Before a game: who is here, your character, the rules, and the host's controls for them.

import { Character } from "../../common/art/character.js";
import { CHARACTERS } from "../../common/link/facts.js";
import { t } from "../../common/text/i18n.js";
import { lesson } from "../../common/text/lesson.js";
import { html, useState } from "../../common/ui/preact.js";
import { presetName } from "../../common/text/words.js";
import { AnotherTable } from "../join/another-table.js";
import { Section } from "../parts/controls.js";
import { Plan } from "../match/chooser.js";
import { Points } from "../match/fetched.js";
import { AddBots } from "./bots.js";
import { DemoOffer } from "./demonstration.js";
import { Presets } from "./house-rules.js";
import { AddSomeone, OnThisPhone, SeatSwitch } from "../menu/menu.js";
import { Invite } from "../menu/sheets.js";
import { NameForm } from "../join/name-form.js";
import { Notices, Offline } from "../parts/notices.js";
import { ResetScore, SittingOut } from "../ending/score.js";
import { Seats, Watchers } from "./people.js";
import { Recovery } from "../join/recovery.js";
import { Sheet } from "../parts/sheet.js";
import { Start } from "./start.js";
import { TopBar, roleOf } from "../menu/top-bar.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined}} props */
export function Lobby({ phone }) {
  const { view } = phone;
  const { host, seat } = view.you;
  const role = host ? "host" : seat === null ? "watcher" : "player";
  const yourself = html`<${Yourself} phone=${phone} />`;
  return html`<div class="page lobby">
    <${TopBar} phone=${phone} status=${roleOf(view.you)} />
    <main class="stack" data-scrolls>
      <${Offline} phone=${phone} />
      <${Notices} phone=${phone} />
      <div class="welcome">
        <h1 class="shout" tabindex="-1" data-landing>${t(`lobby.${role}`)}</h1>
        <p>${t(`lobby.${role}.about`)}</p>
      </div>
      ${host && html`<p class="aside lid">${t("lobby.lid")}</p>`}
      ${host && view.offer_demo && html`<${DemoOffer} phone=${phone} />`}
      ${!view.show.tv && html`<${Invite} phone=${phone} />`}
      <${OnThisPhone} phone=${phone} />
      ${seat === null && html`<${Recovery} phone=${phone} />`}
      ${!host && html`<${Plan} phone=${phone} />`}
      ${!host && yourself}
      <${Table} phone=${phone} />
      <${Points} phone=${phone} />
      ${host && html`<${Plan} phone=${phone} />`}
      <${Section} title=${t("rules.title", { preset: presetName(view) })}>
        ${host && html`<${Presets} phone=${phone} />`}
        <ol class="steps">${lesson(view.rules).map((line) => html`<li>${line}</li>`)}</ol>
      <//>
      ${host && yourself}
      ${(host || seat === null) && html`<${AnotherTable} phone=${phone} />`}
      <a class="button" href="/history">${t("over.history")}</a>
    </main>
    <footer><${Start} phone=${phone} /></footer>
  </div>`;
}

/** @param {{phone: Joined}} props */
function Table({ phone }) {
  const { seats, you } = phone.view;
  const [ordering, setOrdering] = useState(false);
  return html`<${Section} title=${t("lobby.seats", { count: seats.length })}>
    ${you.host && html`<${AddBots} phone=${phone} />`}
    <${Seats} phone=${phone} ordering=${ordering} />
    ${
      you.host &&
      seats.length > 1 &&
      html`<button class="button" onClick=${() => setOrdering(!ordering)}>
        ${t(ordering ? "done" : "order")} <small>${t("order.about")}</small>
      </button>`
    }
    ${!phone.household && html`<${AddSomeone} phone=${phone} />`}
    <${Watchers} phone=${phone} />
    <${SittingOut} view=${phone.view} />
    <${ResetScore} phone=${phone} />
  <//>`;
}

/** @param {{phone: Joined}} props */
function Yourself({ phone }) {
  const { seats, you } = phone.view;
  const taken = seats
    .filter(({ id, bot, who }) => id !== you.id && (!bot || who))
    .map((seat) => seat.character);
  return html`<${Section} title=${t("lobby.character")}>
    <div class="characters">
      ${CHARACTERS.map(
        (character) =>
          html`<button
            aria-label=${t(`character.${character}`)}
            aria-pressed=${character === you.character}
            aria-disabled=${character !== you.character && taken.includes(character)}
            onClick=${() => phone.send({ do: "character", character })}
          >
            <${Character} character=${character} mood=${character === you.character ? "sly" : "calm"} />
          </button>`,
      )}
    </div>
    <button class="button" onClick=${() => phone.open(Rename)}>${t("rename")}</button>
    <${SeatSwitch} phone=${phone} />
  <//>`;
}

/** @param {{phone: Joined}} props */
const Rename = ({ phone }) =>
  html`<${Sheet} phone=${phone} title=${t("rename")}>
    <${NameForm} phone=${phone} initial=${phone.view.you.name} action=${t("rename.save")} />
  <//>`;
