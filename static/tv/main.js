// The TV page: which screen the room sees, and what stays on through all of them.

import { Demo } from "../common/demo/demo.js";
import { useTable } from "../common/link/connection.js";
import { showReaction } from "../common/show/reactions.js";
import { useShown } from "../common/store/hooks.js";
import { useKept } from "../common/store/kept.js";
import { loadText, t, useLanguage } from "../common/text/i18n.js";
import { root } from "../common/link/page.js";
import { recall, remember } from "../common/ui/settings.js";
import { classes, html, render, useState } from "../common/ui/preact.js";
import { refusalText } from "../common/text/words.js";
import { Recap } from "../recap/recap.js";
import { Announcer } from "./announcer.js";
import { useScreenAwake } from "../common/ui/awake.js";
import { hearEveryFinger } from "../common/ui/fingers.js";
import { Celebration } from "./ending/celebration.js";
import { Controls } from "./controls/controls.js";
import { useSoundtrack } from "../common/show/soundtrack.js";
import { Logo } from "./lobby/join.js";
import { Lobby } from "./lobby/lobby.js";
import { useNetwork } from "./lobby/network.js";
import { Opening } from "./lobby/title-card.js";
import { noticeOf } from "./notices.js";
import { followRemote } from "./controls/remote.js";
import { Standings } from "./ending/standings.js";
import { MatchCeremony, MatchStandings } from "./ending/match.js";
import { Backdrop } from "./game/set.js";
import { Stage } from "./game/stage.js";

/** @import { Act, View } from "../common/link/view" */
/** @import { Shown } from "../common/store/store.js" */
/** @import { Show } from "./show" */

const SCREENS = {
  lobby: Lobby,
  table: Stage,
  celebration: Celebration,
  ceremony: MatchCeremony,
  standings: Standings,
  match: MatchStandings,
  demo: (/** @type {{show: Show}} */ { show }) =>
    html`<div class="tv-stage"><${Backdrop} /></div><${Demo} view=${show.view} />`,
};
/** @type {Record<View["phase"], keyof SCREENS>} A game's ending has a running order of its own. */
const DURING = {
  lobby: "lobby",
  play: "table",
  challenge: "table",
  reveal: "table",
  forfeit: "table",
  over: "standings",
};
/** These have no place of their own for a notice. */
const FULL_SCREEN = ["celebration", "recap", "ceremony", "demo"];

function Page() {
  useLanguage();
  useScreenAwake(true);
  const [line] = useShown([useTable({ onReaction: showReaction })]);
  const { view, refusal } = line;
  if (view && !refusal) return html`<${Television} line=${line} />`;
  return html`<main class="tv">
    <div class="tv-frame table-pieces tv-waiting">
      <${Logo} />
      <h1 role="status">${refusal ? refusalText(refusal) : t("tv.connecting")}</h1>
      ${refusal && html`<a class="tv-button" href="/tv">${t("tv.main_table")}</a>`}
    </div>
  </main>`;
}

/** @param {{line: Shown & {online: boolean, act: Act}}} props */
function Television({ line }) {
  const { view, ending, online } = line;
  const [network, changeNetwork] = useNetwork();
  const [fourColour, setFourColour] = useState(() => recall("fourColour") === "true");
  const { kept: Panel, keep: open, letGo: onClose } = useKept(line);
  const screen = screenOf(line);
  /** @type {Show} */
  const show = { ...line, network, changeNetwork, open };

  // While the phones carry the show, one of them makes the sound.
  useSoundtrack(show, online && !view.show.on_phones);

  const notice = FULL_SCREEN.includes(screen) && noticeOf(show);
  const toggleFourColour = () => {
    remember("fourColour", String(!fourColour));
    setFourColour(!fourColour);
  };
  return html`<main
    class=${classes("tv", fourColour && "four-colour")}
    data-phase=${view.phase}
    data-paused=${String(view.paused)}
    data-screen=${screen}
  >
    ${screen === "recap" && html`<${Recap} view=${view} ending=${ending} />`}
    <div class=${classes("tv-frame table-pieces", notice && "tv-interrupted")}>
      ${screen !== "recap" && html`<${SCREENS[screen]} key=${view.game} show=${show} />`}
      <${Opening} view=${view} />
      ${notice && html`<div class="tv-interruption">${notice}</div>`}
      ${Panel && html`<${Panel} key="panel" show=${show} onClose=${onClose} />`}
      <${Controls} key="controls" show=${show} fourColour=${fourColour} onFourColour=${toggleFourColour} />
    </div>
    <${Announcer} show=${show} />
  </main>`;
}

/** @param {Shown} shown */
function screenOf({ view: { phase, match, demo_ms: demoMs }, ending }) {
  if (demoMs !== null) return "demo";
  if (!ending) return DURING[phase];
  return ending.part === "standings" && match && match.played > 0 ? "match" : ending.part;
}

followRemote();
hearEveryFinger();
loadText([
  "tv",
  "table",
  "recap",
  "figures",
  "match",
  "demo",
  "commentary",
  "cast",
  "household",
  "owner",
  "showdown",
]).then(() => render(html`<${Page} />`, root));
