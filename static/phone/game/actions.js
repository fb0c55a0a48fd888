// The buttons of a game. They keep their places, and their focus, whether or not they can be used.

import { t } from "../../common/text/i18n.js";
import { classes, html } from "../../common/ui/preact.js";
import { callWord, claimText } from "../../common/text/words.js";
import { STOOD_IN_FOR } from "../standing.js";
import { Countdown } from "../board/banner.js";
import { useLateTaps } from "./late-taps.js";
import { may, mayNowOrAhead, useMoves } from "./moves.js";
import { Fill } from "../../common/ui/fit.js";

/** @import { Choice } from "../hand/choice.js" */
/** @import { Joined } from "../phone" */

/** @param {{kind: string, ready: boolean, onClick: (click: MouseEvent) => void, label: unknown, children?: unknown}} props */
export const Action = ({ kind, ready, onClick, label, children }) =>
  html`<button class="action ${kind}" aria-disabled=${!ready} onClick=${onClick}>
    ${children}<${Fill}>${label}<//>
  </button>`;

/** @param {{phone: Joined}} props */
function Pass({ phone }) {
  const make = useMoves(phone);
  const ready = mayNowOrAhead(phone, "pass");
  return html`<${Action} kind="pass" ready=${ready} label=${t("pass")} onClick=${() => make("pass")} />`;
}

/**
 * Play, Let it go and the call. A tap on one that is not ready is told why.
 * @param {{phone: Joined, choice: Choice, onPlayed: () => void}} props
 */
export function Actions({ phone, choice: { cards, rank }, onPlayed }) {
  const { view, tell } = phone;
  const make = useMoves(phone);
  const mayPlay = mayNowOrAhead(phone, "play");
  const complete = cards.length > 0 && rank !== null;
  const taps = useLateTaps(view);
  const open = may(phone, "challenge");
  const ready = open && !taps.guarded;

  async function play() {
    if (!mayPlay) tell(t(whyNot(phone, whyNoPlay(view))));
    else if (!complete) tell(t("refusal.no_cards"));
    else if (await make("play", { cards, rank })) onPlayed();
  }

  /** @param {string} move */
  const answer = (move) => (/** @type {MouseEvent} */ click) => {
    if (taps.isLate(click) && !phone.call) tell(t("refusal.too_late"));
    else answerClaim(phone, move);
  };

  return html`<div class="actions">
    <div class=${classes("moves", view.rules.passing && "or-pass")}>
      ${view.rules.passing && html`<${Pass} phone=${phone} />`}
      <${Action}
        kind=${classes("play shout", mayPlay && "due", view.you.ahead && "waits")}
        ready=${complete && mayPlay}
        label=${playLabel(view, cards.length, rank)}
        onClick=${play}
      />
    </div>
    <div class="answers" onPointerDown=${taps.notePress}>
      <${Action} kind="allow" ready=${ready} label=${t(phone.variant ? phone.variant.keys.allow : "allow")} onClick=${answer("allow")} />
      <${Action} kind="call shout" ready=${ready} label=${callWord(view.rules)} onClick=${answer("challenge")}>
        ${ready && html`<${Countdown} view=${view} />`}
      <//>
    </div>
  </div>`;
}

/**
 * @param {Joined["view"]} view
 * @param {number} count
 * @param {string | null} rank
 */
function playLabel({ you: { ahead } }, count, rank) {
  if (ahead && !ahead.rank) return t("play.waits.pass");
  if (!count || !rank) return t("play");
  return t(ahead ? "play.waits" : "play.claim", { claim: claimText(count, rank) });
}

/** @param {Joined["view"]} view */
function whyNoPlay({ you, phase, next, last_play, table_calls }) {
  if (table_calls) return "refusal.table_calls";
  if (you.ahead) return "refusal.already_ready";
  const afterLastPlay = phase === "challenge" && last_play;
  return afterLastPlay && next === you.seat ? "refusal.last_play" : "refusal.not_your_turn";
}

/**
 * Call the open claim or let it go, or else say why not.
 * @param {Joined} phone
 * @param {string} move
 */
export function answerClaim(phone, move) {
  const { call } = phone;
  const { turn, you, seats } = phone.view;
  if (may(phone, "challenge")) phone.send({ do: move, turn });
  else if (!call) phone.tell(t(whyNot(phone, whyNoCall(phone.view))));
  else if (call.challenger !== you.seat) {
    phone.tell(t("refusal.beaten", { name: seats[call.challenger].name }));
  }
}

/** @param {Joined["view"]} view */
function whyNoCall({ you, claim, pile, round, table_calls }) {
  if (claim && round && claim.seat !== you.seat) {
    return table_calls ? "refusal.table_calls" : "refusal.not_your_call";
  }
  if (claim) return claim.seat === you.seat ? "refusal.own_play" : "refusal.already_allowed";
  return pile > 0 ? "refusal.too_late" : "call.early";
}

/**
 * The catalogue key for why a button is not ready.
 * @param {Joined} phone
 * @param {string} otherwise
 */
function whyNot({ view: { paused, you, seats } }, otherwise) {
  if (paused) return "refusal.paused";
  if (STOOD_IN_FOR.includes(you.standing)) return "refusal.seat_held";
  return you.seat !== null && seats[you.seat].place ? "refusal.already_out" : otherwise;
}
