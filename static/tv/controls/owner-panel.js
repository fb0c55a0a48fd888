// For whoever is at the host machine: handing over the host's role, removing someone, and the lock.

import { Character } from "../../common/art/character.js";
import { t } from "../../common/text/i18n.js";
import { about } from "../../common/text/names.js";
import { refusalText } from "../../common/text/words.js";
import { html, useState } from "../../common/ui/preact.js";
import { Panel, Switch } from "./panel.js";

/** @import { Command, Refusal, Seat, View, Watcher } from "../../common/link/view" */
/** @import { Show } from "../show" */

/** @typedef {Seat | Watcher} Person */

/** @param {{show: Show, onClose: () => void}} props */
export function OwnerPanel({ show: { view, act }, onClose }) {
  const [chosenId, setChosenId] = useState(/** @type {number | null} */ (null));
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const people = peopleAt(view);
  const chosen = people.find(({ id }) => id === chosenId);

  /** @param {number | null} id */
  const choose = (id) => {
    setChosenId(id);
    setRefusal(null);
  };
  /** @param {Command} command */
  const send = async (command) => {
    const answer = await act(command);
    if (answer.ok) choose(null);
    else setRefusal(answer);
  };

  return html`<${Panel} title=${t("owner")} onClose=${onClose}>
    <div class="tv-owner" onClickCapture=${ignoreSecondClick}>
      ${
        chosen
          ? html`<${About} view=${view} person=${chosen} send=${send} back=${() => choose(null)} />`
          : html`<${Everyone} view=${view} people=${people} send=${send} choose=${choose} />`
      }
    </div>
    <p class="tv-refusal" role="alert">${refusal && refusalText(refusal)}</p>
  <//>`;
}

/** @param {MouseEvent} event The first has put another button under the pointer. */
const ignoreSecondClick = (event) => event.detail > 1 && event.stopPropagation();

/** @param {View} view */
const inGame = ({ phase }) => phase !== "lobby" && phase !== "over";

/** @type {(view: View) => Person[]} Those about whom something can still be done. */
function peopleAt(view) {
  const settled = ["removed", inGame(view) ? "bot" : "left"];
  return [...view.seats, ...view.watchers].filter(({ standing }) => !settled.includes(standing));
}

/** @param {{view: View, people: Person[], send: (command: Command) => void, choose: (id: number) => void}} props */
const Everyone = ({ view, people, send, choose }) => html`
  <p>${t(people.length ? "owner.about" : "owner.nobody")}</p>
  <div class="tv-choices tv-people">
    ${people.map(
      (
        person,
      ) => html`<button key=${person.id} class="tv-button tv-person" onClick=${() => choose(person.id)}>
        <${Who} view=${view} person=${person} />
      </button>`,
    )}
  </div>
  <${Switch} label=${t("owner.lock")} on=${view.locked} onClick=${() => send({ do: "lock", on: !view.locked })} />
`;

/** @param {{view: View, person: Person}} props */
function Who({ view, person }) {
  const { name, online, standing } = person;
  const tags = [
    name === view.host && t("tv.host"),
    standing === "bot" && t("owner.bot"),
    !("character" in person) && t("owner.watching"),
    !online && t("table.away"),
  ];
  return html`
    ${"character" in person && html`<${Character} character=${person.character} mood=${online ? "calm" : "asleep"} />`}
    <span>
      <bdi class="table-clipped">${name}</bdi>${" "}
      <small class="table-clipped">${tags.filter(Boolean).join(" · ")}</small>
    </span>
  `;
}

/**
 * Back comes first and so takes the focus, in case Enter is pressed twice.
 * @param {{view: View, person: Person, send: (command: Command) => void, back: () => void}} props
 */
function About({ view, person, send, back }) {
  const { id: player, name, standing } = person;
  const isPlaying = inGame(view) && "cards" in person;
  const mayHost = name !== view.host && standing !== "bot" && standing !== "left";
  /** @param {string} command */
  const sends = (command) => () => send({ do: command, player });
  return html`<div class="tv-chosen">
    <div class="tv-person"><${Who} view=${view} person=${person} /></div>
    <button class="tv-button" onClick=${back}>${t("owner.back")}</button>
    ${mayHost && html`<button class="tv-button" onClick=${sends("make_host")}>${t("owner.make_host")}</button>`}
    <button class="tv-button tv-danger" onClick=${sends("remove")}>
      <span class="table-clipped">${about("owner.remove", name)}</span>
    </button>
    ${isPlaying && html`<p>${t("owner.remove.in_game")}</p>`}
    ${standing !== "bot" && !view.locked && html`<p>${t("owner.remove.unlocked")}</p>`}
  </div>`;
}
