// One person's view of the table: which screen and sheet are showing.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Act, Command, Match, Refusal, View } from "../common/generated/types";
import { inShowdown } from "../common/store/forfeit";
import { isShown } from "../common/store/hooks";
import type { Shown } from "../common/store/store";
import { inGame, isOpening } from "../common/table/situation";
import { t } from "../common/text/i18n";
import { presetName, refusalText } from "../common/text/words";
import { classes } from "../common/ui/helpers";
import { rest } from "./background";
import { useBackButton } from "./device/back-button";
import type { Connection } from "./device/connections";
import { useDevice } from "./device/device";
import { useKeptFocus } from "./device/keyboard";
import { usePresence } from "./device/presence";
import { useVibration } from "./device/vibration";
import { Audience } from "./game/audience";
import { Game } from "./game/game";
import { spoken } from "./game/headline";
import { takeEarlyDoor } from "./join/early-door";
import { Door, Join } from "./join/join";
import { Lobby } from "./lobby/lobby";
import { usePodiumAfterReload } from "./match/last-podium";
import { Announcer, Note, NoteInFrame, tell, useNote } from "./parts/note";
import { IsUnderSheet, closeSheet, useSheet } from "./parts/sheet";
import type { Joined, OwnView, Phone, Sharing } from "./types";

interface Props {
  connection: Connection;
  sharing?: Sharing;
  /** In place of the one that the view calls for. */
  screen?: (phone: Joined) => VNode;
  /** The way out, for someone who is being added to a shared phone. */
  onBack?: () => void;
}

const UNSHARED: Sharing = { sharers: null, listSharers: null, putAway: null };

export function AtTable({ connection, ...props }: Props) {
  const { online, refusal } = connection;
  // The name form has taken it by now, if the first thing to show is one.
  useLayoutEffect(() => {
    if (isShown(connection) || refusal) takeEarlyDoor();
  });
  if (isShown(connection) && (online || !refusal))
    return <Connected {...props} connection={connection} />;
  return <Connecting refusal={refusal} onBack={props.onBack} />;
}

type Waiting = { refusal?: Refusal | null; onBack?: () => void };

export function Connecting(props: Waiting) {
  useBackButton(props.onBack ?? null);
  return (
    <div class="phone" data-online="false">
      <WaitingAtDoor {...props} />
    </div>
  );
}

const WaitingAtDoor = ({ refusal, onBack }: Waiting) => (
  <Door>
    <p class="lead" role="status">
      {refusal ? refusalText(refusal) : t("door.connecting")}
    </p>
    {refusal?.error === "no_such_table" && (
      <a class="button gold" href=".">
        {t("door.main_table")}
      </a>
    )}
    {onBack && (
      <button class="button" onClick={onBack}>
        {t("sharing.back")}
      </button>
    )}
  </Door>
);

function Connected({
  connection,
  sharing = UNSHARED,
  screen,
  onBack,
}: Props & { connection: Shown }) {
  const { view, online } = connection;
  const { prefers, podium } = useDevice();
  const people =
    sharing.sharers ?? (view.you ? [connection as typeof connection & { view: OwnView }] : []);
  const phone: Phone = {
    ...withSend(connection),
    ...sharing,
    variant: view.you && view.showdown ? (rest?.SHOWDOWN_SCREENS ?? null) : null,
    everyone: people.map(withSend),
  };
  // A screen or sheet that reads `view.you` is drawn only while there is one.
  const joined = phone as Joined;
  const kept = view.you && podium.kept;
  const drawn = screenFor(joined, kept, screen);
  const Sheet = useSheet(drawn.type);
  const note = useNote();
  const isFramed = view.you !== null && inGame(view) && !kept && !Sheet;

  useKeptFocus(Sheet !== null);
  useBackButton(Sheet ? closeSheet : (onBack ?? null));
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
  }, [drawn.type]);
  useVibration(view);
  usePresence(phone);
  usePodiumAfterReload(phone);
  useOpeningNote(view);

  return (
    <div
      class={classes("phone", prefers.fourColour && "four-colour")}
      data-phase={view.phase}
      data-turn={view.turn}
      data-online={String(online)}
    >
      <div class="screen" aria-hidden={Sheet ? "true" : undefined} inert={Sheet !== null}>
        <NoteInFrame.Provider
          value={isFramed ? note : null}
          key={view.you && !kept ? view.game : ""}
        >
          <IsUnderSheet.Provider value={Sheet !== null}>{drawn}</IsUnderSheet.Provider>
        </NoteInFrame.Provider>
      </div>
      {Sheet && <Sheet phone={joined} />}
      <Note note={note} isPlaced={isFramed} />
      <Announcer phrases={spoken(phone)} />
    </div>
  );
}

function screenFor(phone: Joined, podium: Match | null, chosen: Props["screen"]) {
  if (podium) return rest ? <rest.Over phone={phone} podium={podium} /> : <WaitingAtDoor />;
  const usual = (chosen ?? usualScreen)(phone);
  if (!phone.view.you || !inShowdown(phone.view)) return usual;
  return phone.variant ? (
    <phone.variant.Screen phone={phone}>{usual}</phone.variant.Screen>
  ) : (
    <WaitingAtDoor />
  );
}

function usualScreen(phone: Joined) {
  const { you, phase, demo_ms } = phone.view;
  if (!you) return <Join phone={phone} />;
  if (demo_ms !== null) return rest ? <rest.Demonstration phone={phone} /> : <WaitingAtDoor />;
  if (phase === "over") return rest ? <rest.Over phone={phone} /> : <WaitingAtDoor />;
  if (phase === "lobby") return <Lobby phone={phone} />;
  return you.seat === null ? <Audience phone={phone} /> : <Game phone={phone} />;
}

const withSend = <Each extends { act: Act }>(person: Each) => ({
  ...person,
  async send(command: Command) {
    const answer = await person.act(command);
    if (!answer.ok) tell(refusalText(answer));
    return answer.ok;
  },
});

/** With no TV to show a title card, a phone says what is different about the game that is dealt. */
function useOpeningNote(view: View) {
  const isDue = view.you !== null && view.show.on_phones && isOpening(view);
  useLayoutEffect(() => {
    if (isDue) tell(`${presetName(view)} · ${t(`house.preset.${view.preset ?? "custom"}`)}`);
  }, [isDue]);
}
