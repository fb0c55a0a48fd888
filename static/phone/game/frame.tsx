// The frame of every screen of a game. Each thing that comes and goes has a place kept for it, so
// that nothing covers the middle or the buttons, and nothing moves them.
//
//   top      who you are, and the tools
//   board    the banner, and under it the rail: the seats, a call's cards, or keys to press
//   voice    one passing thing at a time: a notice, a note, a prompt, a caption or a hint
//   middle   a hand, a curtain or the public table
//   actions  the buttons
//
// Another game is a screen of its own that fills this frame with its story, middle and actions.

import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { isHalted } from "../../common/store/timer";
import { t } from "../../common/text/i18n";
import { Fill } from "../../common/ui/fit";
import { classes } from "../../common/ui/helpers";
import { useBox } from "../../common/ui/hooks";
import { openLateSheet, rest } from "../background";
import { Icon } from "../parts/controls";
import { NoteInFrame } from "../parts/note";
import { OneNotice, useNotices } from "../parts/notices";
import { TopBar } from "../parts/top-bar";
import type { Joined } from "../types";
import { Banner, Lines } from "./banner";
import { lastVerdict, type Story } from "./headline";
import { Strip, TurnedCards } from "./rail";
import "./frame.css";

export type Room = ReturnType<typeof useRoom>;
/** `at` is the control to point at. */
export type Advice = { text: string; at?: string; coached?: boolean };

interface Props {
  phone: Joined;
  story: Story;
  /** A class for the whole. */
  kind?: string;
  bar: Omit<Parameters<typeof TopBar>[0], "phone">;
  /** Controls that take the rail from the seats. */
  keys?: ComponentChildren;
  /** They need the voice's row too. */
  manyKeys?: boolean;
  advice?: Advice | null;
  /** Something of this player's own, for the voice's row. */
  aside?: ComponentChildren;
  /** For a middle that is fitted to its room... */
  room?: Room;
  /** ...and has taken the voice's row, which then shares the rail. */
  crowded?: boolean;
  middle: ComponentChildren;
  /** The actions. */
  children?: ComponentChildren;
}

/** The middle's size: as it usually is, and with the voice's row. */
export function useRoom() {
  const [usual, most] = [useBox(), useBox()];
  const gauges = (
    <>
      <i class="room" ref={usual.ref} />
      <i class="room most" ref={most.ref} />
    </>
  );
  return { usual: usual.box, most: most.box, gauges };
}

export function Frame(props: Props) {
  const { phone, story, kind, bar, keys, manyKeys, room, crowded, middle, children } = props;
  const { view, call } = phone;
  const advice = story.tone === "halted" ? null : props.advice;
  const notices = useNotices(phone);
  const told = useContext(NoteInFrame);
  const isStaged = view.show.on_phones && call !== null && !isHalted(view) && phone.online;
  const hasRow = !manyKeys && !(crowded && (keys || isStaged));
  const notice = hasRow && notices[0];
  const note = told && (
    <p class="note" key={told.id} aria-hidden="true">
      <Fill>{told.text}</Fill>
    </p>
  );
  // A reveal needs the row. Only a notice takes it back, and the rest makes do with the top bar.
  const isFree = hasRow && !notice && !isStaged;
  const voice = notice ? (
    <OneNotice {...notice} key={notice.key} />
  ) : (
    isFree && (note || passingThing({ ...props, advice }))
  );
  const displaced = !isFree && (note || (isStaged && props.aside));

  return (
    <div
      class={classes(
        "game",
        kind,
        crowded && "crowded",
        manyKeys && "many-keys",
        isStaged && "staged",
        voice && "speaking",
      )}
      data-tone={story.tone}
      data-slow={view.slow}
      data-coach={advice?.at}
    >
      <TopBar phone={phone} {...bar} displaced={displaced} />
      <main>
        <div class={classes("board", view.match?.final && "final")}>
          <Banner view={view} story={story} advice={hasRow ? undefined : advice?.text} />
          <div class="rail">
            {keys || (!isStaged && !(crowded && voice) && <Rail phone={phone} />)}
          </div>
        </div>
        {isStaged && rest && <rest.LiveReveal shown={phone} />}
        <div class="voice" aria-live="polite">
          {voice}
        </div>
        {room?.gauges}
        <div class="middle">{middle}</div>
        {children}
      </main>
    </div>
  );
}

/** What the voice's row shows when there is no notice and no note. */
function passingThing({ phone, advice, aside, crowded }: Props) {
  const { view, caption, call } = phone;
  const noTv = view.show.on_phones;
  const advised = advice && (
    <p
      class={classes("hint", advice.coached && "coach")}
      aria-live={advice.coached ? undefined : "off"}
    >
      <Fill>{advice.text}</Fill>
    </p>
  );
  if (advice?.at) return advised;
  if (aside) return aside;
  // On the rail, nothing that can wait takes the place of a call's cards.
  if (crowded && call) return null;
  if (advice?.coached) return advised;
  if (noTv && caption) return rest && <rest.Remark remark={caption} view={view} />;
  if (crowded && noTv) return null;
  const verdict = noTv && lastVerdict(view);
  return verdict ? (
    <p class="bygone" aria-live="off">
      <Fill>
        <Lines lines={verdict} />
      </Fill>
    </p>
  ) : (
    advised
  );
}

function Rail({ phone }: { phone: Joined }) {
  if (phone.call) return <TurnedCards shown={phone} />;
  return (
    <>
      <Strip phone={phone} />
      {phone.view.show.on_phones && (
        <button
          class="look-back"
          aria-label={t("turns")}
          aria-haspopup="dialog"
          onClick={() => openLateSheet((rest) => rest.TurnsSheet)}
        >
          <Icon name="back" />
        </button>
      )}
    </>
  );
}
