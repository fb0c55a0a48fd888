// The phone page: its connections to the table, and whether it is one person's or shared.

import "../common/ui/base.css";
import "../common/art/art.css";
import "./phone.css";
import { render } from "preact";
import { useState } from "preact/hooks";
import { randomToken } from "../common/connection/token";
import type { Match } from "../common/generated/types";
import { root } from "../common/page";
import { isShown, useShown } from "../common/store/hooks";
import { useKept } from "../common/store/kept";
import type { Shown } from "../common/store/store";
import { useLanguage } from "../common/text/i18n";
import { useScreenAwake } from "../common/ui/awake";
import { startPage } from "../common/ui/start";
import { AtTable, Connecting } from "./at-table";
import { fetchRest, rest } from "./background";
import { useConnections } from "./device/connections";
import { useCurtained } from "./device/curtained";
import { DeviceContext, usePreferences, type Device } from "./device/device";
import { scrollWithArrows } from "./device/keyboard";
import { ignoreDoubledTaps } from "../common/ui/taps";
import { useOwnerRemembered } from "./join/owners";
import { leaveForTheTvPage } from "./join/tv-button";
import "./device/forced-colours.css";

function App({ hasText }: { hasText: boolean }) {
  useLanguage();
  const { connections: sent, setTokens } = useConnections();
  const connections = useShown(sent);
  const podium = useKept<Match, Shown[]>(connections.filter(isShown));
  const { curtained, onOwnerAlone } = useCurtained(connections);
  const { prefers, toggle } = usePreferences();
  const [newcomer, setNewcomer] = useState<string | null>(null);
  useScreenAwake(prefers.awake);
  useOwnerRemembered(connections[0]);
  if (!hasText) return null;

  const device: Device = {
    prefers,
    toggle,
    addSomeone() {
      const token = randomToken();
      setNewcomer(token);
      setTokens([...connections.map((connection) => connection.token), token]);
    },
    belongTo: (token) => setTokens([token]),
    podium,
  };
  const onSettled = () => setNewcomer(null);
  const sharing = { connections, setTokens, newcomer, onSettled, onOwnerAlone };
  const screen = curtained ? (
    rest ? (
      <rest.SharedPhone {...sharing} />
    ) : (
      <Connecting />
    )
  ) : (
    <AtTable key={connections[0].token} connection={connections[0]} />
  );
  // Here and not with a screen, so that the music plays on while a shared phone changes hands.
  const speaker = connections.filter(isShown).find(({ view }) => view?.you?.speaker);
  return (
    <DeviceContext.Provider value={device}>
      {screen}
      {speaker && rest && <rest.TableSound connection={speaker} />}
    </DeviceContext.Provider>
  );
}

ignoreDoubledTaps();
scrollWithArrows();
if (!leaveForTheTvPage()) {
  // The first render draws nothing, but opens the socket while the text is on its way.
  render(<App hasText={false} />, root);
  startPage(<App hasText />, ["phone"])
    .then(() => fetchRest(() => import("./rest")))
    .then(() => render(<App hasText />, root));
}
