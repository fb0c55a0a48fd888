// One person's view of the table: which screen and sheet are showing.

import { useUnspoiled } from "../common/table/timing.js";
import { t } from "../common/text/i18n.js";
import { refusalText } from "../common/text/words.js";
import { classes, html, useLayoutEffect, useState } from "../common/ui/preact.js";
import { useBackButton } from "./device/back-button.js";
import { useKeptFocus } from "./device/focus.js";
import { useHelper } from "./device/preferences.js";
import { usePresence } from "./device/presence.js";
import { useVibration } from "./device/vibration.js";
import { Over } from "./ending/over.js";
import { Audience } from "./game/audience.js";
import { Game } from "./game/game.js";
import { Door, Join } from "./join/join.js";
import { Demonstration } from "./lobby/demonstration.js";
import { Lobby } from "./lobby/lobby.js";
import { Announcer } from "./parts/announcer.js";
import { Murmur } from "./show/fetched.js";
import { Note, useNote } from "./parts/note.js";

/** @import { Refusal, View } from "../common/link/view" */
/** @import { Line } from "./device/lines.js" */
/** @import { Device, Phone } from "./phone" */

/**
 * @typedef {object} Props
 * @property {Line} line
 * @property {Device} device
 * @property {{type: Function, props: object}} [screen] In place of the one that the view calls for.
 */
/** @typedef {{type: Function, props?: object, over: Function}} OpenSheet */

/** @param {Props} props */
export function AtTable(props) {
  const { view, online, refusal } = props.line;
  if (view && (online || !refusal)) return html`<${Connected} ...${props} latest=${view} />`;
  return html`<${Knocking} refusal=${refusal} />`;
}

/** @param {{refusal: Refusal | null}} props */
const Knocking = ({ refusal }) =>
  html`<div class="phone" data-online="false">
    <${Door}>
      <p class="lead" role="status">${refusal ? refusalText(refusal) : t("door.connecting")}</p>
      ${
        refusal &&
        refusal.error === "no_such_table" &&
        html`<a class="button gold" href="/">${t("door.main_table")}</a>`
      }
    <//>
  </div>`;

/** @param {Props & {latest: View}} props */
function Connected({ line: { token, online, doubtful, act }, latest, device, screen }) {
  const { view, suspense } = useUnspoiled(latest);
  const { note, tell } = useNote();
  const helper = useHelper(token);
  const [opened, setOpened] = useState(/** @type {OpenSheet | null} */ (null));
  const Screen = screen ? screen.type : screenFor(view);
  const sheet = opened && opened.over === Screen ? opened : null;
  const close = () => setOpened(null);

  useKeptFocus(sheet !== null);
  useBackButton(sheet !== null, close);
  useLayoutEffect(() => {
    close();
    window.scrollTo(0, 0);
  }, [Screen]);

  /** @type {Phone} */
  const phone = {
    ...device,
    view,
    latest,
    suspense,
    online,
    doubtful,
    helper,
    act,
    async send(command) {
      const answer = await act(command);
      if (!answer.ok) tell(refusalText(answer));
      return answer.ok;
    },
    tell,
    async open(type, props) {
      if (type.preload && !(await type.preload())) tell(t("refusal.no_answer"));
      else setOpened({ type, props, over: Screen });
    },
    close,
  };
  useVibration(phone);
  usePresence(phone);

  return html`<div
    class=${classes("phone", device.prefers.fourColour && "four-colour")}
    data-phase=${view.phase}
    data-turn=${view.turn}
    data-online=${String(online)}
  >
    <div class="screen" aria-hidden=${sheet ? "true" : undefined} inert=${sheet !== null}>
      <${Screen} ...${screen && screen.props} phone=${phone} key=${view.you ? view.game : ""} />
    </div>
    ${sheet && html`<${sheet.type} phone=${phone} ...${sheet.props} />`}
    ${view.you && view.show.on_phones && html`<${Murmur} view=${view} />`}
    <${Note} note=${note} />
    <${Announcer} phone=${phone} />
  </div>`;
}

/** @param {View} view */
function screenFor({ you, phase, demo_ms }) {
  if (!you) return Join;
  if (demo_ms !== null) return Demonstration;
  if (phase === "lobby") return Lobby;
  if (phase === "over") return Over;
  return you.seat === null ? Audience : Game;
}
