// The TV page: which screen the room sees, and what stays on through all of them.

import "../common/ui/base.css";
import "../common/art/art.css";
import "../common/table/table.css";
import "./tv.css";
import { useState } from "preact/hooks";
import { useSoundtrack } from "../common/audio/soundtrack";
import { useTable } from "../common/connection/connection";
import { Demo } from "../common/demo/demo";
import type { Act, View } from "../common/generated/types";
import { Recap } from "../common/recap/recap";
import { isShown, useShown } from "../common/store/hooks";
import { useKept } from "../common/store/kept";
import type { Shown } from "../common/store/store";
import { showReaction } from "../common/table/reactions";
import { t, useLanguage } from "../common/text/i18n";
import { refusalText } from "../common/text/words";
import { useScreenAwake } from "../common/ui/awake";
import { classes } from "../common/ui/helpers";
import { startPage } from "../common/ui/start";
import { recall, remember } from "../common/ui/storage";
import { Announcer } from "./announcer";
import { Controls } from "./controls/controls";
import { followRemote } from "./controls/remote";
import { Celebration } from "./ending/celebration";
import { MatchCeremony, MatchStandings } from "./ending/match";
import { Standings } from "./ending/standings";
import { Backdrop } from "./game/scenery";
import { Stage } from "./game/stage";
import { Logo } from "./lobby/join";
import { Lobby } from "./lobby/lobby";
import { useNetwork } from "./lobby/network";
import { Opening } from "./lobby/title-card";
import { noticeOf } from "./notices";
import type { Show, TvPanel } from "./types";

const SCREENS = {
  lobby: Lobby,
  table: Stage,
  celebration: Celebration,
  ceremony: MatchCeremony,
  standings: Standings,
  match: MatchStandings,
  demo: ({ show }: { show: Show }) => (
    <>
      <div class="tv-stage">
        <Backdrop />
      </div>
      <Demo view={show.view} />
    </>
  ),
};
/** A game's ending has a running order of its own. */
const DURING: Record<View["phase"], keyof typeof SCREENS> = {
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
  const { refusal } = line;
  if (isShown(line) && !refusal) return <Television line={line} />;
  return (
    <main class="tv">
      <div class="tv-frame table-pieces tv-waiting">
        <Logo />
        <h1 role="status">{refusal ? refusalText(refusal) : t("tv.connecting")}</h1>
        {refusal && (
          <a class="tv-button" href="tv">
            {t("tv.main_table")}
          </a>
        )}
      </div>
    </main>
  );
}

function Television({ line }: { line: Shown & { online: boolean; act: Act } }) {
  const { view, ending, online } = line;
  const [network, changeNetwork] = useNetwork();
  const [fourColour, setFourColour] = useState(() => recall("fourColour") === "true");
  const { kept: Panel, keep: open, letGo: onClose } = useKept<TvPanel, Shown>(line);
  const screen = screenOf(line);
  const Screen = screen !== "recap" && SCREENS[screen];
  const show: Show = { ...line, network, changeNetwork, open };

  // While the phones carry the show, one of them makes the sound.
  useSoundtrack(show, online && !view.show.on_phones);

  const notice = FULL_SCREEN.includes(screen) && noticeOf(show);
  const toggleFourColour = () => {
    remember("fourColour", String(!fourColour));
    setFourColour(!fourColour);
  };
  return (
    <main
      class={classes("tv", fourColour && "four-colour")}
      data-phase={view.phase}
      data-paused={String(view.paused)}
      data-screen={screen}
    >
      {screen === "recap" && <Recap view={view} ending={ending!} />}
      <div class={classes("tv-frame table-pieces", notice && "tv-interrupted")}>
        {Screen && <Screen key={view.game} show={show} />}
        <Opening view={view} />
        {notice && <div class="tv-interruption">{notice}</div>}
        {Panel && <Panel key="panel" show={show} onClose={onClose} />}
        <Controls
          key="controls"
          show={show}
          fourColour={fourColour}
          onFourColour={toggleFourColour}
        />
      </div>
      <Announcer show={show} />
    </main>
  );
}

function screenOf({ view: { phase, match, demo_ms: demoMs }, ending }: Shown) {
  if (demoMs !== null) return "demo";
  if (!ending) return DURING[phase];
  return ending.part === "standings" && match && match.played > 0 ? "match" : ending.part;
}

followRemote();
startPage(<Page />, ["tv", "show", "commentary"]);
