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

import { isHalted } from "../../common/store/timer.js";
import { t } from "../../common/text/i18n.js";
import { useBox } from "../../common/ui/box.js";
import { Fill } from "../../common/ui/fit.js";
import { classes, html } from "../../common/ui/preact.js";
import { TopBar } from "../menu/top-bar.js";
import { Icon } from "../parts/controls.js";
import { OneNotice, useNotices } from "../parts/notices.js";
import { LiveReveal, Remark, TurnsSheet, useShowAtHand } from "../show/fetched.js";
import { Banner, Lines } from "./banner.js";
import { lastVerdict } from "./headline.js";
import { Strip } from "./strip.js";
import { TurnedCards } from "./turned-cards.js";

/** @import { Joined } from "../phone" */
/** @import { Story } from "./headline.js" */

/** @typedef {ReturnType<typeof useRoom>} Room */
/** @typedef {{text: string, at?: string, coached?: boolean}} Advice `at` is the control to point at. */

/**
 * @typedef {object} Props
 * @property {Joined} phone
 * @property {Story} story
 * @property {string} [kind] A class for the whole.
 * @property {object} bar The top bar's own props.
 * @property {unknown} [keys] Controls that take the rail from the seats.
 * @property {boolean} [manyKeys] They need the voice's row too.
 * @property {Advice | null} [advice]
 * @property {unknown} [aside] Something of this player's own, for the voice's row.
 * @property {Room} [room] For a middle that is fitted to its room...
 * @property {boolean} [crowded] ...and has taken the voice's row, which then shares the rail.
 * @property {unknown} middle
 * @property {unknown} children The actions.
 */

/** The middle's size: as it usually is, and with the voice's row. */
export function useRoom() {
  const [usual, most] = [useBox(), useBox()];
  const gauges = html`<i class="room" ref=${usual.ref} /><i class="room most" ref=${most.ref} />`;
  return { usual: usual.box, most: most.box, gauges };
}

/** @param {Props} props */
export function Frame(props) {
  const { phone, story, kind, bar, keys, manyKeys, room, crowded, middle, children } = props;
  const { view, call } = phone;
  const advice = story.tone === "halted" ? null : props.advice;
  const notices = useNotices(phone);
  useShowAtHand(view.show.on_phones);
  const isStaged = view.show.on_phones && call !== null && !isHalted(view) && phone.online;
  const hasRow = !manyKeys && !(crowded && (keys || isStaged));
  const notice = hasRow && notices[0];
  const note =
    phone.note &&
    html`<p class="note" key=${phone.note.id} aria-hidden="true"><${Fill}>${phone.note.text}<//></p>`;
  // A reveal needs the row. Only a notice takes it back, and the rest makes do with the top bar.
  const isFree = hasRow && !notice && !isStaged;
  const voice = notice
    ? html`<${OneNotice} ...${notice} />`
    : isFree && (note || passingThing({ ...props, advice }));
  const displaced = !isFree && (note || (isStaged && props.aside));

  return html`<main
    class=${classes("game", kind, crowded && "crowded", manyKeys && "many-keys", isStaged && "staged", voice && "speaking")}
    data-tone=${story.tone}
    data-slow=${view.slow}
    data-coach=${advice && advice.at}
  >
    <${TopBar} phone=${phone} ...${bar} displaced=${displaced} />
    <div class=${classes("board", view.match && view.match.final && "final")}>
      <${Banner} view=${view} story=${story} advice=${!hasRow && advice && advice.text} />
      <div class="rail">${keys || (!isStaged && !(crowded && voice) && html`<${Rail} phone=${phone} />`)}</div>
    </div>
    ${isStaged && html`<${LiveReveal} shown=${phone} />`}
    <div class="voice" aria-live="polite">${voice}</div>
    ${room && room.gauges}
    <div class="middle">${middle}</div>
    ${children}
  </main>`;
}

/** @param {Props} props What the voice's row shows when there is no notice and no note. */
function passingThing({ phone, advice, aside, crowded }) {
  const { view, caption, call } = phone;
  const noTv = view.show.on_phones;
  const advised =
    advice &&
    html`<p class=${classes("hint", advice.coached && "coach")} aria-live=${advice.coached ? undefined : "off"}>
      <${Fill}>${advice.text}<//>
    </p>`;
  if (advice && advice.at) return advised;
  if (aside) return aside;
  // On the rail, nothing that can wait takes the place of a call's cards.
  if (crowded && call) return null;
  if (advice && advice.coached) return advised;
  if (noTv && caption) return html`<${Remark} remark=${caption} view=${view} />`;
  if (crowded && noTv) return null;
  const verdict = noTv && lastVerdict(view);
  return verdict
    ? html`<p class="bygone" aria-live="off"><${Fill}><${Lines} lines=${verdict} /><//></p>`
    : advised;
}

/** @param {{phone: Joined}} props */
function Rail({ phone }) {
  if (phone.call) return html`<${TurnedCards} shown=${phone} />`;
  return html`<${Strip} phone=${phone} />
    ${
      phone.view.show.on_phones &&
      html`<button class="look-back" aria-label=${t("turns")} aria-haspopup="dialog" onClick=${() => phone.open(TurnsSheet)}>
        <${Icon} name="back" />
      </button>`
    }`;
}
