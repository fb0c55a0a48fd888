// What needs an answer or a warning, on any screen: a pause, a held seat, a request, a full disk.

import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { named } from "./controls.js";
import { RequestSheet } from "../join/recovery.js";

/** @import { Joined, Phone } from "../phone" */

/** @param {{phone: Joined}} props */
export function Notices({ phone }) {
  const { view, send } = phone;
  const { you } = view;
  const requests = view.requests.filter(({ id }) => you.approves.includes(id));
  return html`<div class="notices" aria-live="polite">
    ${view.not_saving && html`<p class="notice alarm">${t("not_saving")}</p>`}
    ${
      view.paused &&
      you.host &&
      html`<button class="button gold" onClick=${() => send({ do: "resume" })}>${t("resume")}</button>`
    }
    ${
      you.held &&
      html`<${Notice} action=${t("held.take")} onClick=${() => send({ do: "join", name: you.name })}>
        ${t("held")}
      <//>`
    }
    ${requests.map(
      ({ id, seat }) =>
        html`<${Notice} key=${id} action=${t("request.answer")} onClick=${() => phone.open(RequestSheet, { id })}>
          ${named(["request", { name: view.seats[seat].name, number: id }])}
        <//>`,
    )}
  </div>`;
}

/** @param {{action: string, onClick: () => void, children: unknown}} props */
const Notice = ({ action, onClick, children }) =>
  html`<div class="notice row">
    <p class="grows">${children}</p>
    <button class="button gold" onClick=${onClick}>${action}</button>
  </div>`;

/**
 * For screens without a banner, which says so during a game.
 * @param {{phone: Phone}} props
 */
export const Offline = ({ phone }) =>
  html`<div class="offline" role="status">
    ${!phone.online && html`<p class="notice alarm">${t("offline")} · ${t("offline.about")}</p>`}
  </div>`;
