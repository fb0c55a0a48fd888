// What the host can do about one person or bot, and the order in which they all sit.

import { t } from "../../common/text/i18n.js";
import { html, useLayoutEffect } from "../../common/ui/preact.js";
import { IconButton, named } from "../parts/controls.js";
import { Confirm, Sheet, sendAndClose } from "../parts/sheet.js";
import { STOOD_IN_FOR, hasGone, inGame } from "../standing.js";
import { PersonRow } from "./person-row.js";
import { CushionSwitch } from "./switches.js";

/** @import { Seat, Watcher } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

/**
 * @param {Joined["view"]} view
 * @param {Seat | Watcher} person
 */
export function describe(view, person) {
  const seat = "cards" in person ? person : null;
  const scored = view.score.find(({ id }) => id === person.id);
  const wins = scored && t("wins", { count: scored.wins });
  return [
    person.id === view.you.id && t("tag.you"),
    ...(seat ? describeSeat(seat) : [t(`tag.${person.standing}`)]),
    !person.online && !hasGone(person) && t("tag.away"),
    seat && inGame(view) ? t("cards", { count: seat.cards }) : wins,
  ];
}

/** @param {Seat} seat */
const describeSeat = (seat) => [
  seat.host && t("tag.host"),
  seat.standing === "bot" && t("tag.bot", { level: t(`level.${seat.level}`) }),
  hasGone(seat) && t(`tag.${seat.standing}`),
  seat.held && t("tag.held"),
  seat.cushion && t("household.cushioned"),
  ["rising", "benched"].includes(seat.standing) && t("tag.rising"),
];

/** @param {{phone: Joined, id: number}} props */
export function PersonSheet({ phone, id }) {
  const { view } = phone;
  const seat = view.seats.find((each) => each.id === id);
  const person = view.you.host && (seat || view.you.watchers.find((each) => each.id === id));
  useLayoutEffect(() => {
    if (!person) phone.close();
  });
  if (!person) return null;

  const { name } = person;
  const isBot = person.standing === "bot";
  const playing = seat && inGame(view);
  /** @type {(command: string) => () => unknown} */
  const atOnce = (command) => () => sendAndClose(phone, { do: command, player: id });
  /** @type {(topic: string, command: string) => () => unknown} */
  const confirm = (topic, command) => () =>
    phone.open(Confirm, { topic, name, command: { do: command, player: id } });
  const remove = isBot
    ? atOnce("remove")
    : confirm(playing ? "remove_in_game" : "remove", "remove");
  return html`<${Sheet} phone=${phone} title=${html`<bdi>${name}</bdi>`}>
    <p class="aside">${describe(view, person).filter(Boolean).join(" · ")}</p>
    <${CushionSwitch} phone=${phone} id=${id} />
    ${
      playing &&
      !STOOD_IN_FOR.includes(seat.standing) &&
      html`<button class="button" onClick=${atOnce("give_to_bot")}>
        ${t("to_bot")} <small>${t("to_bot.about")}</small>
      </button>`
    }
    ${seat && view.phase === "lobby" && html`<button class="button" onClick=${() => phone.open(OrderSheet)}>${t("order")}</button>`}
    ${!isBot && !hasGone(person) && html`<button class="button" onClick=${confirm("make_host", "make_host")}>${t("make_host")}</button>`}
    <button class="button danger" onClick=${remove}><span>${named(["remove", { name }])}</span></button>
  <//>`;
}

/** @param {{phone: Joined}} props */
const OrderSheet = ({ phone }) =>
  html`<${Sheet} phone=${phone} title=${t("order")}>
    <p class="aside">${t("order.about")}</p>
    <ol class="people">
      ${phone.view.seats.map(
        (seat, index) =>
          html`<${PersonRow} key=${seat.id} person=${seat} about=${[]}>
            <${OrderButtons} phone=${phone} seat=${seat} index=${index} />
          <//>`,
      )}
    </ol>
    <button class="button gold" onClick=${phone.close}>${t("done")}</button>
  <//>`;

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
