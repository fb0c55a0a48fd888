// Who is at the table, and what the host can do about each of them.

import { Character, colourOf } from "../../common/art/character.js";
import { t } from "../../common/text/i18n.js";
import { html, useLayoutEffect } from "../../common/ui/preact.js";
import { IconButton, named } from "../parts/controls.js";
import { Confirm, Sheet, sendAndClose } from "../parts/sheet.js";
import { STOOD_IN_FOR, hasGone, inGame } from "../standing.js";

/** @import { Seat } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

/** @param {{seat: {name: string, character: string, online?: boolean}, about: unknown[], children?: unknown}} props */
export const SeatRow = ({ seat, about, children }) =>
  html`<li class="row person">
    <${Character} character=${seat.character} mood=${seat.online === false ? "asleep" : "calm"} />
    <p class="grows">
      <bdi style=${{ color: colourOf(seat.character) }}>${seat.name}</bdi>
      <small>${about.filter(Boolean).join(" · ")}</small>
    </p>
    ${children}
  </li>`;

/** @param {{phone: Joined, ordering?: boolean}} props */
export function Seats({ phone, ordering }) {
  const { view } = phone;
  const Buttons = ordering ? OrderButtons : SeatButton;
  const seats = view.seats.filter((seat) => inGame(view) || !hasGone(seat));
  return html`<ol class="people">
    ${seats.map(
      (seat, index) =>
        html`<${SeatRow} key=${seat.id} seat=${seat} about=${describe(view, seat)}>
          ${view.you.host && html`<${Buttons} phone=${phone} seat=${seat} index=${index} />`}
        <//>`,
    )}
  </ol>`;
}

/**
 * @param {Joined["view"]} view
 * @param {Seat} seat
 */
const describe = (view, seat) => [
  seat.id === view.you.id && t("tag.you"),
  seat.host && t("tag.host"),
  seat.standing === "bot" && t("tag.bot", { level: t(`level.${seat.level}`) }),
  hasGone(seat) && t("tag.left"),
  seat.held && t("tag.held"),
  ["rising", "benched"].includes(seat.standing) && t("tag.rising"),
  !seat.online && !hasGone(seat) && t("tag.away"),
  inGame(view) ? t("cards", { count: seat.cards }) : seat.wins && t("wins", { count: seat.wins }),
];

/** @param {{phone: Joined, seat: Seat}} props */
function SeatButton({ phone, seat }) {
  if (seat.standing === "removed") return null;
  if (seat.standing !== "bot") return html`<${Options} phone=${phone} person=${seat} />`;
  if (inGame(phone.view)) return null;
  const remove = () => phone.send({ do: "remove", player: seat.id });
  return html`<${IconButton} icon="close" label=${t("remove", { name: seat.name })} onClick=${remove} />`;
}

/** @param {{phone: Joined, person: {id: number, name: string}}} props */
function Options({ phone, person: { id, name } }) {
  if (id === phone.view.you.id) return null;
  const open = () => phone.open(PersonSheet, { id });
  return html`<${IconButton} icon="more" label=${t("people.options", { name })} onClick=${open} />`;
}

/** @param {{phone: Joined, seat: Seat, index: number}} props */
function OrderButtons({ phone, seat, index }) {
  const ids = phone.view.seats.map(({ id }) => id);
  return Object.entries({ up: index - 1, down: index + 1 }).map(([way, to]) => {
    const atTheEnd = to < 0 || to === ids.length;
    const swap = () => {
      if (atTheEnd) return;
      const players = [...ids];
      players[index] = ids[to];
      players[to] = ids[index];
      phone.send({ do: "order", players });
    };
    const label = t(`order.${way}`, { name: seat.name });
    return html`<${IconButton} icon=${way} label=${label} off=${atTheEnd} onClick=${swap} />`;
  });
}

/**
 * The host sees each watcher; everyone else, how many there are.
 * @param {{phone: Joined}} props
 */
export function Watchers({ phone }) {
  const { audience, you } = phone.view;
  if (audience.count === 0) return null;
  return html`<h3>${t("people.watching", { count: audience.count })}</h3>
    ${
      you.host &&
      html`<ul class="people">
        ${you.watchers.map(
          (watcher) =>
            html`<li class="row person" key=${watcher.id}>
              <p class="grows">
                <bdi>${watcher.name}</bdi>
                <small>
                  ${t(`tag.${watcher.standing}`)}
                  ${!watcher.online && ` · ${t("tag.away")}`}
                </small>
              </p>
              <${Options} phone=${phone} person=${watcher} />
            </li>`,
        )}
      </ul>`
    }`;
}

/** @param {{phone: Joined}} props */
export const PeopleSheet = ({ phone }) =>
  html`<${Sheet} phone=${phone} title=${t("people")}>
    <${Seats} phone=${phone} />
    <${Watchers} phone=${phone} />
  <//>`;

/** @param {{phone: Joined, id: number}} props */
function PersonSheet({ phone, id }) {
  const { view } = phone;
  const seat = view.seats.find((each) => each.id === id);
  const person = view.you.host && (seat || view.you.watchers.find((each) => each.id === id));
  useLayoutEffect(() => {
    if (!person) phone.close();
  });
  if (!person) return null;

  const { name } = person;
  const playing = seat && inGame(view);
  /**
   * @param {string} topic
   * @param {string} command
   */
  const confirm = (topic, command) => () =>
    phone.open(Confirm, { topic, name, command: { do: command, player: id } });
  const giveToBot = () => sendAndClose(phone, { do: "give_to_bot", player: id });
  return html`<${Sheet} phone=${phone} title=${html`<bdi>${name}</bdi>`}>
    ${
      playing &&
      !STOOD_IN_FOR.includes(seat.standing) &&
      html`<button class="button" onClick=${giveToBot}>
        ${t("to_bot")} <small>${t("to_bot.about")}</small>
      </button>`
    }
    ${!hasGone(person) && html`<button class="button" onClick=${confirm("make_host", "make_host")}>${t("make_host")}</button>`}
    <button class="button danger" onClick=${confirm(playing ? "remove_in_game" : "remove", "remove")}>
      <span>${named(["remove", { name }])}</span>
    </button>
  <//>`;
}
