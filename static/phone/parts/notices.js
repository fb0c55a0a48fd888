// What needs an answer or a warning, on any screen: a pause, a held seat, a request, a full disk.

import { t } from "../../common/text/i18n.js";
import { html, useLayoutEffect, useState } from "../../common/ui/preact.js";
import { linkTrouble } from "../game/headline.js";
import { STOOD_IN_FOR, inGame, joinAs } from "../standing.js";
import { named } from "./controls.js";
import { SeatRequest } from "../join/recovery.js";

/** @import { Joined, Line, Phone } from "../phone" */

/**
 * @typedef {object} Notice
 * @property {string} key
 * @property {Line} [line] Without one, the notice is just its button.
 * @property {string} [action] The catalogue key of its button. Without one, it is an alarm.
 * @property {() => unknown} [onClick]
 * @property {unknown} [drawn] In place of all those.
 */

/** By now it is no blip, and the table has let go of this phone, so its seat can be asked for. */
const RESCAN_AFTER_MS = 20000;

/**
 * The most pressing first, since a short screen may show only one.
 * @param {Joined} phone
 * @returns {Notice[]}
 */
export function noticesFor(phone) {
  const { view, send } = phone;
  const { you } = view;
  /** @type {Notice[]} */
  const notices = [];
  if (view.not_saving) notices.push({ key: "disk", line: ["not_saving"] });
  // One at a time: after a change of address, every guest asks at once.
  const request = view.requests.find(({ id }) => you.approves.includes(id));
  if (request) {
    const drawn = html`<${SeatRequest} phone=${phone} request=${request} />`;
    notices.push({ key: `request ${request.id}`, drawn });
  }
  if (view.paused && you.host) {
    notices.push({ key: "resume", action: "resume", onClick: () => send({ do: "resume" }) });
  }
  if (view.paused && view.votes && (you.voted || you.can.includes("vote"))) {
    notices.push({
      key: "vote",
      line: ["vote.resume.about", { ...view.votes }],
      action: you.voted ? "vote.undo" : "vote.resume",
      onClick: () => send({ do: "vote", yes: !you.voted }),
    });
  }
  if (you.host_from !== null) {
    notices.push({
      key: "host",
      line: ["new_host", { name: you.host_from }],
      action: "rules.done",
      onClick: () => send({ do: "here" }),
    });
  }
  if (inGame(view) && STOOD_IN_FOR.includes(you.standing)) {
    notices.push({
      key: "held",
      line: [["left", "idle"].includes(you.standing) ? `held.${you.standing}` : "held"],
      action: "held.take",
      onClick: () => send(joinAs(you.name)),
    });
  }
  return notices;
}

/** @param {{phone: Joined}} props */
export const Notices = ({ phone }) =>
  html`<div class="notices" aria-live="polite">
    ${inGame(phone.view) && !phone.online && html`<${Rescan} />`}
    ${noticesFor(phone).map((notice) => html`<${OneNotice} ...${notice} />`)}
  </div>`;

/** @param {Notice} props */
function OneNotice({ line, action, onClick, drawn }) {
  if (drawn) return drawn;
  const button =
    action && html`<button class="button gold" onClick=${onClick}>${t(action)}</button>`;
  if (!line) return button;
  if (!button) return html`<p class="notice alarm">${named(line)}</p>`;
  return html`<div class="notice asks"><p>${named(line)}</p>${button}</div>`;
}

/**
 * For screens without a banner, which says so during a game.
 * @param {{phone: Phone}} props
 */
export function Offline({ phone }) {
  const trouble = linkTrouble(phone);
  return html`<div class="offline" role="status">
    ${trouble && html`<p class="notice alarm">${t(trouble)} · ${t(`${trouble}.about`)}</p>`}
    ${!phone.online && !(phone.view.you && inGame(phone.view)) && html`<${Rescan} />`}
  </div>`;
}

/** A page cannot learn that the computer has a new address, so after a while it suggests as much. */
function Rescan() {
  const [due, setDue] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setDue(true), RESCAN_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return due && html`<p class="notice alarm">${t("offline.rescan")}</p>`;
}
