// What a full table offers: to open another, and how to get that one onto a screen.

import { t } from "../../common/text/i18n.js";
import { html, useRef, useState } from "../../common/ui/preact.js";
import { refusalText } from "../../common/text/words.js";
import { Section } from "../parts/controls.js";

/** @import { Phone } from "../phone" */

/** @param {{phone: Phone}} props */
export function AnotherTable({ phone: { view, tell } }) {
  const [opened, setOpened] = useState(/** @type {{code: string, origin: string} | null} */ (null));
  const opening = useRef(false);

  async function open() {
    if (opening.current) return;
    opening.current = true;
    const answer = await openTable().catch(() => ({ ok: false, error: "no_answer" }));
    opening.current = false;
    if (answer.table) setOpened({ code: answer.table, origin: answer.origin });
    else tell(refusalText(answer));
  }

  if (opened) {
    const { code, origin } = opened;
    return html`<${Section} title=${t("full.opened", { code })}>
      <p role="alert">${t("full.tv")}</p>
      <a class="address" href="/t/${code}/tv" target="_blank">${origin}/t/${code}/tv</a>
      <a class="button gold" href="/t/${code}">${t("full.go")}</a>
    <//>`;
  }
  if (view.seats_free > 0) return null;
  return html`<${Section} title=${t("full.title")}>
    <p>${t("full.about", { count: view.seats.length })}</p>
    <button class="button" onClick=${open}>${t("full.open")}</button>
  <//>`;
}

/** The server names the origin, since this page may be on "localhost", which no TV can reach. */
async function openTable() {
  const { origin } = await (await fetch("/network")).json();
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("/tables", { method: "POST", headers, body: "{}" });
  return { ...(await response.json()), origin };
}
