// The root of the phone page: the link to the table, and which screen and sheet are showing.

import { useTable } from "../common/link/connection.js";
import { t, useLanguage } from "../common/text/i18n.js";
import { useUnspoiled } from "../common/table/timing.js";
import { deviceToken } from "../common/link/token.js";
import { classes, html, useLayoutEffect, useMemo, useState } from "../common/ui/preact.js";
import { refusalText } from "../common/text/words.js";
import { Announcer } from "./parts/announcer.js";
import { Note, useNote } from "./parts/note.js";
import { Audience } from "./game/audience.js";
import { useScreenAwake } from "../common/ui/awake.js";
import { useBackButton } from "./device/back-button.js";
import { useKeptFocus } from "./device/focus.js";
import { Game } from "./game/game.js";
import { Door, Join } from "./join/join.js";
import { Lobby } from "./lobby/lobby.js";
import { Over } from "./ending/over.js";
import { usePreferences } from "./device/preferences.js";
import { usePresence } from "./device/presence.js";
import { onceWhileUnanswered } from "./device/taps.js";
import { useVibration } from "./device/vibration.js";

/** @import { Act, View } from "../common/link/view" */
/** @import { Phone } from "./phone" */

const token = deviceToken();

export function App() {
  useLanguage();
  const { view, online, doubtful, refusal, act } = useTable({ token });
  if (view && (online || !refusal)) {
    return html`<${AtTable} latest=${view} online=${online} doubtful=${doubtful} link=${act} />`;
  }
  return html`<div class="phone" data-online="false">
    <${Door}>
      <p class="lead" role="status">${refusal ? refusalText(refusal) : t("door.connecting")}</p>
      ${
        refusal &&
        refusal.error === "no_such_table" &&
        html`<a class="button gold" href="/">${t("door.main_table")}</a>`
      }
    <//>
  </div>`;
}

/** @param {{latest: View, online: boolean, doubtful: boolean, link: Act}} props */
function AtTable({ latest, online, doubtful, link }) {
  const { view, suspense } = useUnspoiled(latest);
  const { prefers, toggle } = usePreferences();
  const { note, tell } = useNote();
  const [sheet, setSheet] = useState(/** @type {{type: Function, props?: object} | null} */ (null));
  const act = useMemo(() => onceWhileUnanswered(link), []);
  const Screen = screenFor(view);
  const close = () => setSheet(null);

  useScreenAwake(prefers.awake);
  useKeptFocus(sheet !== null);
  useBackButton(sheet !== null, close);
  useLayoutEffect(() => {
    close();
    window.scrollTo(0, 0);
  }, [Screen]);

  /** @type {Phone} */
  const phone = {
    view,
    suspense,
    online,
    doubtful,
    act,
    async send(command) {
      const answer = await act(command);
      if (!answer.ok) tell(refusalText(answer));
      return answer.ok;
    },
    tell,
    open: (type, props) => setSheet({ type, props }),
    close,
    prefers,
    toggle,
  };
  useVibration(phone);
  usePresence(phone);

  return html`<div
    class=${classes("phone", prefers.fourColour && "four-colour")}
    data-phase=${view.phase}
    data-turn=${view.turn}
    data-online=${String(online)}
  >
    <div class="screen" aria-hidden=${sheet ? "true" : undefined} inert=${sheet !== null}>
      <${Screen} phone=${phone} key=${Screen === Join ? "" : view.game} />
    </div>
    ${sheet && view.you && html`<${sheet.type} phone=${phone} ...${sheet.props} />`}
    <${Note} note=${note} />
    <${Announcer} phone=${phone} />
  </div>`;
}

/** @param {View} view */
function screenFor({ you, phase }) {
  if (!you) return Join;
  if (phase === "lobby") return Lobby;
  if (phase === "over") return Over;
  return you.seat === null ? Audience : Game;
}
