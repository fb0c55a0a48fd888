// The root of the phone page: its lines to the table, and whether it is one person's or shared.

import { randomToken } from "../common/link/token.js";
import { useShown } from "../common/store/hooks.js";
import { useKept } from "../common/store/kept.js";
import { t, useLanguage } from "../common/text/i18n.js";
import { useScreenAwake } from "../common/ui/awake.js";
import { lazy } from "../common/ui/lazy.js";
import { html, useState } from "../common/ui/preact.js";
import { AtTable } from "./at-table.js";
import { useCurtained } from "./device/curtained.js";
import { useLines } from "./device/lines.js";
import { usePreferences } from "./device/preferences.js";
import { Door } from "./join/join.js";
import { useOwnerRemembered } from "./join/owners.js";
import { Sound } from "./show/fetched.js";

/** @import { Device } from "./phone" */

const SharedPhone = lazy(
  () => import("./sharing/shared-phone.js").then((module) => module.SharedPhone),
  {
    styles: ["phone/sharing/sharing.css"],
    text: ["sharing"],
  },
);

/** @param {{hasText: boolean}} props */
export function App({ hasText }) {
  useLanguage();
  const { lines: sent, setTokens } = useLines();
  const lines = useShown(sent);
  const { kept, keep, letGo } = useKept(lines.find((line) => "beat" in line));
  const { curtained, onOwnerAlone } = useCurtained(lines);
  const { prefers, toggle } = usePreferences();
  const [newcomer, setNewcomer] = useState(/** @type {string | null} */ (null));
  useScreenAwake(prefers.awake);
  useOwnerRemembered(lines[0]);
  if (!hasText) return null;

  /** @type {Device} */
  const device = {
    prefers,
    toggle,
    addSomeone() {
      const token = randomToken();
      setNewcomer(token);
      setTokens([...lines.map((line) => line.token), token]);
    },
    belongTo: (token) => setTokens([token]),
    sharers: null,
    household: null,
    putAway: null,
    kept,
    keep: (screen, stays = () => true) => keep(screen, (now) => !now || stays(now)),
    letGo,
  };
  const fallback = html`<div class="phone">
    <${Door}><p class="lead" role="status">${t("door.connecting")}</p><//>
  </div>`;
  const onSettled = () => setNewcomer(null);
  const sharing = { lines, setTokens, device, newcomer, onSettled, onOwnerAlone, fallback };
  const screen = curtained
    ? html`<${SharedPhone} ...${sharing} />`
    : html`<${AtTable} key=${lines[0].token} line=${lines[0]} device=${device} />`;
  // Here and not with a screen, so that the music plays on while a shared phone changes hands.
  const speaker = lines.find(({ view }) => view && view.you && view.you.speaker);
  return html`${screen}${speaker && html`<${Sound} line=${speaker} />`}`;
}
