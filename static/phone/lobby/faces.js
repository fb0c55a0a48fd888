// The people in the lobby, as faces in their order of play. A tap on one leads to what can be done
// about them.

import { Character } from "../../common/art/character.js";
import { Cushion } from "../../common/house/cushion.js";
import { t } from "../../common/text/i18n.js";
import { Fit } from "../../common/ui/fit.js";
import { classes, html } from "../../common/ui/preact.js";
import { PersonSheet, YourselfSheet } from "../menu/sheets.js";
import { Icon } from "../parts/controls.js";
import { AddSheet } from "../setup/fetched.js";

/** @import { Seat } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

/**
 * The fewest rows, as even as they can be, with at most five faces in each.
 * @param {number} count
 */
const columnsFor = (count) => Math.max(4, Math.ceil(count / Math.ceil(count / 5)));

/** @param {{phone: Joined}} props */
export function Faces({ phone }) {
  const { seats, you } = phone.view;
  const unseated = you.seat === null ? [{ ...you, online: true, wins: 0, cushion: false }] : [];
  const people = [...seats, ...unseated];
  const count = people.length + 1;
  return html`<ul
    class="faces"
    style=${{ "--columns": columnsFor(count) }}
    data-rows=${Math.ceil(count / columnsFor(count))}
    aria-label=${t("lobby.seats", { count: seats.length })}
  >
    ${people.map((person) => html`<li key=${person.id}><${Face} phone=${phone} person=${person} /></li>`)}
    <li key="add">
      <button class="sitter" aria-haspopup="dialog" onClick=${() => phone.open(AddSheet)}>
        <span class="portrait"><span class="empty-chair"><${Icon} name="plus" /></span></span>
        <${Fit} as="span" class="sitter-name">${t("add")}<//>
      </button>
    </li>
  </ul>`;
}

/** @typedef {Pick<Seat, "id" | "name" | "character" | "online" | "wins" | "host" | "standing" | "cushion">} Person */

/** @param {{phone: Joined, person: Person}} props */
function Face({ phone, person }) {
  const { you, house } = phone.view;
  const { id, name, character, online, wins, cushion } = person;
  const isCrowned = id === house.crowned;
  const isYou = id === you.id;
  const opens = isYou || you.host;
  const open = () => (isYou ? phone.open(YourselfSheet) : phone.open(PersonSheet, { id }));
  const byBot = ["bot", "held", "idle"].includes(person.standing);
  const awake = isCrowned ? "winning" : isYou ? "sly" : "calm";
  const tags = [
    isCrowned && t("household.champion"),
    cushion && t("household.cushioned"),
    person.host && t("tag.host"),
    byBot && t(person.standing === "bot" ? "tag.a_bot" : "tag.held"),
    !online && t("tag.away"),
    wins > 0 && t("wins", { count: wins }),
  ];
  return html`<${opens ? "button" : "div"}
    class=${classes("sitter", isYou && "own")}
    aria-haspopup=${opens ? "dialog" : undefined}
    onClick=${opens ? open : undefined}
  >
    <span class="for-readers">
      ${[opens ? t("people.options", { name }) : name, ...tags].filter(Boolean).join(", ")}
    </span>
    <span class="portrait" aria-hidden="true">
      ${cushion && html`<${Cushion} />`}
      <${Character} character=${character} mood=${online ? awake : "asleep"} />
      ${(byBot || isYou) && html`<span class="badge"><${Icon} name=${byBot ? "bot" : "pencil"} /></span>`}
      ${wins > 0 && html`<span class="badge won shout">${wins}</span>`}
    </span>
    <span aria-hidden="true"><${Fit} as="span" class="sitter-name"><bdi>${name}</bdi><//></span>
  <//>`;
}
