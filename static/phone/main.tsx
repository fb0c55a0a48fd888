// The phone page: its connections to the table, and whether it is one person's or shared.

import { randomToken } from "../common/connection/token";
import { useShown } from "../common/store/hooks";
import { useKept } from "../common/store/kept";
import { t, useLanguage } from "../common/text/i18n";
import { useScreenAwake } from "../common/ui/awake";
import { lazy } from "../common/ui/lazy";
import { useState } from "preact/hooks";
import { AtTable } from "./at-table";
import { useCurtained } from "./device/curtained";
import { useLines } from "./device/connections";
import { usePreferences } from "./device/preferences";
import { Door } from "./join/join";
import { useOwnerRemembered } from "./join/owners";
import { Sound } from "./show/fetched";
import type { Device } from "./types";
import { loadText } from "../common/text/i18n";
import { hearEveryFinger } from "../common/ui/fingers";
import { root } from "../common/page";
import { render } from "preact";
import { App } from "./main";
import { scrollWithArrows } from "./device/keyboard";
import { ignoreDoubledTaps } from "./device/taps";

const SharedPhone = lazy(
  () => import("./sharing/shared-phone").then((module) => module.SharedPhone),
  {
    styles: ["phone/sharing/sharing.css"],
    text: ["sharing"],
  },
);

export function App({ hasText }: { hasText: boolean }) {
  useLanguage();
  const { lines: sent, setTokens } = useLines();
  const lines = useShown(sent);
  const { kept, keep, letGo } = useKept(lines.find((line) => "beat" in line));
  const { curtained, onOwnerAlone } = useCurtained(lines);
  const { prefers, toggle } = usePreferences();
  const [newcomer, setNewcomer] = useState<string | null>(null);
  useScreenAwake(prefers.awake);
  useOwnerRemembered(lines[0]);
  if (!hasText) return null;

  const device: Device = {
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
  const fallback = (
    <div class="phone">
      <Door>
        <p class="lead" role="status">
          {t("door.connecting")}
        </p>
      </Door>
    </div>
  );
  const onSettled = () => setNewcomer(null);
  const sharing = { lines, setTokens, device, newcomer, onSettled, onOwnerAlone, fallback };
  const screen = curtained ? (
    <SharedPhone {...sharing} />
  ) : (
    <AtTable key={lines[0].token} line={lines[0]} device={device} />
  );
  // Here and not with a screen, so that the music plays on while a shared phone changes hands.
  const speaker = lines.find(({ view }) => view && view.you && view.you.speaker);
  return (
    <>
      {screen}
      {speaker && <Sound line={speaker} />}
    </>
  );
}

hearEveryFinger();
ignoreDoubledTaps();
scrollWithArrows();
// The first render draws nothing, but opens the socket while the text is on its way.
render(<App hasText={false} />, root);
loadText(["phone", "figures", "table", "household"]).then(() => render(<App hasText />, root));
