// One person's view of the table: which screen and sheet are showing.

import { inShowdown } from "../common/store/forfeit.js";
import { useKept } from "../common/store/kept.js";
import { t } from "../common/text/i18n.js";
import { refusalText } from "../common/text/words.js";
import { classes, html, useLayoutEffect } from "../common/ui/preact.js";
import { useBackButton } from "./device/back-button.js";
import { useKeptFocus } from "./device/focus.js";
import { usePresence } from "./device/presence.js";
import { useVibration } from "./device/vibration.js";
import { Over } from "./ending/over.js";
import { Audience } from "./game/audience.js";
import { Game } from "./game/game.js";
import { Door, Join } from "./join/join.js";
import { Demonstration } from "./lobby/demonstration.js";
import { Lobby } from "./lobby/lobby.js";
import { usePodiumAfterReload } from "./match/fetched.js";
import { useOpeningLine } from "./match/opening.js";
import { Announcer } from "./parts/announcer.js";
import { Note, useNote } from "./parts/note.js";
import { Fetching, useVariant } from "./showdown/fetched.js";
import { inGame } from "./standing.js";

/** @import { Act, Refusal, View } from "../common/link/view" */
/** @import { Shown } from "../common/store/store.js" */
/** @import { Line } from "./device/lines.js" */
/** @import { Device, Joined, Phone } from "./phone" */

/**
 * @typedef {object} Props
 * @property {Line} line
 * @property {Device} device
 * @property {{type: Function, props: object}} [screen] In place of the one that the view calls for.
 * @property {() => void} [onBack] The way out, for someone who is being added to a shared phone.
 */

/** @type {Record<View["phase"], Function>} For someone who has a seat. */
const SCREENS = {
  lobby: Lobby,
  play: Game,
  challenge: Game,
  reveal: Game,
  forfeit: Game,
  over: Over,
};

/** @param {Props} props */
export function AtTable(props) {
  const { view, online, refusal } = props.line;
  if (view && (online || !refusal)) return html`<${Connected} ...${props} />`;
  return html`<${Knocking} refusal=${refusal} onBack=${props.onBack} />`;
}

/** @param {{refusal: Refusal | null, onBack?: () => void}} props */
const Knocking = ({ refusal, onBack }) =>
  html`<div class="phone" data-online="false">
    <${Door}>
      <p class="lead" role="status">${refusal ? refusalText(refusal) : t("door.connecting")}</p>
      ${
        refusal &&
        refusal.error === "no_such_table" &&
        html`<a class="button gold" href="/">${t("door.main_table")}</a>`
      }
      ${onBack && html`<button class="button" onClick=${onBack}>${t("sharing.back")}</button>`}
    <//>
  </div>`;

/** @param {Props & {line: Shown}} props */
function Connected({ line, device, screen }) {
  const { view, online, act } = line;
  const { note, tell } = useNote();
  const kept = view.you && device.kept;
  const variant = useVariant(view);
  const usual = screen || { type: screenFor(view), props: {} };
  const played = view.you &&
    inShowdown(view) && { type: variant ? variant.Screen : Fetching, props: { usual } };
  const { type: Screen, props } = kept || played || usual;
  const { kept: sheet, keep, letGo: close } = useKept(Screen);
  const isFramed = view.you !== null && inGame(view) && !kept && !sheet;

  useKeptFocus(sheet !== null);
  useBackButton(sheet !== null, close);
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
  }, [Screen]);

  /** @type {(acting: Act) => Phone["send"]} */
  const sendBy = (acting) => async (command) => {
    const answer = await acting(command);
    if (!answer.ok) tell(refusalText(answer));
    return answer.ok;
  };
  /** @type {Phone} */
  const phone = {
    ...device,
    ...line,
    variant,
    note: isFramed ? note : null,
    send: sendBy(act),
    everyone: [],
    tell,
    async open(type, sheetProps) {
      if (type.preload && !(await type.preload())) tell(t("refusal.no_answer"));
      else keep({ type, props: sheetProps }, (now) => now === Screen);
    },
    close,
  };
  const people = device.sharers || (view.you ? [/** @type {Joined} */ (phone)] : []);
  phone.everyone = people.map((each) => ({ ...phone, ...each, send: sendBy(each.act) }));
  useVibration(phone);
  usePresence(phone);
  usePodiumAfterReload(phone);
  useOpeningLine(phone);

  return html`<div
    class=${classes("phone", device.prefers.fourColour && "four-colour")}
    data-phase=${view.phase}
    data-turn=${view.turn}
    data-online=${String(online)}
  >
    <div class="screen" aria-hidden=${sheet ? "true" : undefined} inert=${sheet !== null}>
      <${Screen} ...${props} phone=${phone} key=${view.you && !kept ? view.game : ""} />
    </div>
    ${sheet && html`<${sheet.type} phone=${phone} ...${sheet.props} />`}
    <${Note} note=${note} isPlaced=${isFramed} />
    <${Announcer} phone=${phone} />
  </div>`;
}

/** @param {View} view */
function screenFor({ you, phase, demo_ms }) {
  if (!you) return Join;
  if (demo_ms !== null) return Demonstration;
  const screen = SCREENS[phase];
  return screen === Game && you.seat === null ? Audience : screen;
}
