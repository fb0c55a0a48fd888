// One person's view of the table: which screen and sheet are showing.

import { inShowdown } from "../common/store/forfeit";
import { useKept } from "../common/store/kept";
import { t } from "../common/text/i18n";
import { refusalText } from "../common/text/words";
import { useLayoutEffect } from "preact/hooks";
import { classes } from "../common/ui/helpers";
import { useBackButton } from "./device/back-button";
import { useKeptFocus } from "./device/keyboard";
import { usePresence } from "./device/presence";
import { useVibration } from "./device/vibration";
import { Over } from "./ending/over";
import { Audience } from "./game/audience";
import { Game } from "./game/game";
import { Door, Join } from "./join/join";
import { Demonstration } from "./no-tv/demonstration";
import { Lobby } from "./lobby/lobby";
import { usePodiumAfterReload } from "./match/last-podium";
import { useOpeningLine } from "./match/opening";
import { Announcer } from "./parts/note";
import { Note, useNote } from "./parts/note";
import { Fetching, useVariant } from "./showdown/fetched";
import { inGame } from "../common/table/situation";

import type { Act, Refusal, View } from "../common/generated/types";
import type { Shown } from "../common/store/store";
import type { Line } from "./device/connections";
import type { Device, Joined, Phone } from "./types";

export interface Props {
  line: Line;
  device: Device;
  /** In place of the one that the view calls for. */
  screen?: { type: Function; props: object };
  /** The way out, for someone who is being added to a shared phone. */
  onBack?: () => void;
}

/** For someone who has a seat. */
const SCREENS: Record<View["phase"], Function> = {
  lobby: Lobby,
  play: Game,
  challenge: Game,
  reveal: Game,
  forfeit: Game,
  over: Over,
};

export function AtTable(props: Props) {
  const { view, online, refusal } = props.line;
  if (view && (online || !refusal)) return <Connected {...props} />;
  return <Knocking refusal={refusal} onBack={props.onBack} />;
}

const Knocking = ({ refusal, onBack }: { refusal: Refusal | null; onBack?: () => void }) => (
  <div class="phone" data-online="false">
    <Door>
      <p class="lead" role="status">
        {refusal ? refusalText(refusal) : t("door.connecting")}
      </p>
      {refusal && refusal.error === "no_such_table" && (
        <a class="button gold" href="/">
          {t("door.main_table")}
        </a>
      )}
      {onBack && (
        <button class="button" onClick={onBack}>
          {t("sharing.back")}
        </button>
      )}
    </Door>
  </div>
);

function Connected({ line, device, screen }: Props & { line: Shown }) {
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

  const sendBy =
    (acting: Act): Phone["send"] =>
    async (command) => {
      const answer = await acting(command);
      if (!answer.ok) tell(refusalText(answer));
      return answer.ok;
    };
  const phone: Phone = {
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
  const people = device.sharers || (view.you ? [phone as Joined] : []);
  phone.everyone = people.map((each) => ({ ...phone, ...each, send: sendBy(each.act) }));
  useVibration(phone);
  usePresence(phone);
  usePodiumAfterReload(phone);
  useOpeningLine(phone);

  return (
    <div
      class={classes("phone", device.prefers.fourColour && "four-colour")}
      data-phase={view.phase}
      data-turn={view.turn}
      data-online={String(online)}
    >
      <div class="screen" aria-hidden={sheet ? "true" : undefined} inert={sheet !== null}>
        <Screen {...props} phone={phone} key={view.you && !kept ? view.game : ""} />
      </div>
      {sheet && <sheet.type phone={phone} {...sheet.props} />}
      <Note note={note} isPlaced={isFramed} />
      <Announcer phone={phone} />
    </div>
  );
}

function screenFor({ you, phase, demo_ms }: View) {
  if (!you) return Join;
  if (demo_ms !== null) return Demonstration;
  const screen = SCREENS[phase];
  return screen === Game && you.seat === null ? Audience : screen;
}
