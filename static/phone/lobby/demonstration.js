// Every phone's screen while the demonstration runs.

import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { TopBar, roleOf } from "../menu/top-bar.js";
import { Notices, Offline } from "../parts/notices.js";
import { Demo } from "../show/fetched.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined}} props */
export function Demonstration({ phone }) {
  const { view, send } = phone;
  const { on_phones } = view.show;
  return html`<div class="page lobby">
    <${TopBar} phone=${phone} status=${roleOf(view.you)} />
    <main class="stack demonstration" tabindex="0" data-landing data-scrolls>
      <${Offline} phone=${phone} />
      <${Notices} phone=${phone} />
      ${
        on_phones
          ? html`<div class="table-pieces demo-on-phone"><${Demo} view=${view} /></div>`
          : html`<div class="welcome"><h1 class="shout">${t("look_up")}</h1><p>${t("teach.on")}</p></div>`
      }
    </main>
    ${
      view.you.host &&
      html`<footer class="stack">
        <button class="button" onClick=${() => send({ do: "demo", on: false })}>${t("teach.skip")}</button>
      </footer>`
    }
  </div>`;
}
