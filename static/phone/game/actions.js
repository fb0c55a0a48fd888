// The buttons of a game. They keep their places, and their focus, whether or not they can be used.

import { t } from "../../common/text/i18n.js";
import { classes, html } from "../../common/ui/preact.js";
import { callWord, claimText, rankMark, rankPlural } from "../../common/text/words.js";
import { STOOD_IN_FOR } from "../standing.js";
import { Countdown } from "./banner.js";
import { useLateTaps } from "./late-taps.js";
import { may, mayNowOrAhead, useMoves } from "./moves.js";
import { named } from "../parts/controls.js";
import { TurnedCards } from "./turned-cards.js";
import { Fill } from "../../common/ui/fit.js";

/** @import { Choice } from "../hand/choice.js" */
/** @import { Joined } from "../phone" */

/** @param {{kind: string, ready: boolean, onClick: (click: MouseEvent) => void, label: unknown, children?: unknown}} props */
export const Action = ({ kind, ready, onClick, label, children }) =>
  html`<button class="action ${kind}" aria-disabled=${!ready} onClick=${onClick}>
    ${children}<${Fill}>${label}<//>
  </button>`;

/**
 * The choice of rank, the shortcut to its cards, and Pass.
 * @param {{phone: Joined, choice: Choice}} props
 */
export function Shortcuts({ phone, choice }) {
  const { view, tell } = phone;
  const { aim, ranks } = choice;
  // It looks the same, and answers with a note, whether or not you hold the rank.
  const pickAll = () => {
    if (view.you.ahead) return tell(t("refusal.already_ready"));
    if (!aim) return tell(t(ranks.length ? "refusal.bad_rank" : "pick.unknown"));
    const count = choice.pickAll(aim);
    return tell(count ? t("pick.done", { cards: t("cards", { count }) }) : t("pick.none"));
  };
  return html`<div class="shortcuts">
    ${ranks.length > 1 && html`<${Ranks} choice=${choice} />`}
    <${Action}
      kind="pick"
      ready=${aim !== null && choice.hand.length > 0 && !view.you.ahead}
      label=${aim ? t("pick", { ranks: rankPlural(aim) }) : t("pick.any")}
      onClick=${pickAll}
    />
    ${may(phone, "play_for") ? html`<${PlayFor} phone=${phone} />` : view.rules.passing && html`<${Pass} phone=${phone} />`}
    ${choice.hand.length > 0 && !view.show.on_phones && html`<${TurnedCards} shown=${phone} />`}
  </div>`;
}

/** @param {{phone: Joined}} props */
function Pass({ phone }) {
  const make = useMoves(phone);
  const ready = mayNowOrAhead(phone, "pass");
  return html`<${Action} kind="pass" ready=${ready} label=${t("pass")} onClick=${() => make("pass")} />`;
}

/**
 * It stands among the shortcuts, where it moves no card from under a finger.
 * @param {{phone: Joined}} props
 */
export function PlayFor({ phone: { view, send } }) {
  const { name } = view.seats[/** @type {number} */ (view.to_play)];
  const playFor = () => send({ do: "play_for", turn: view.turn });
  return html`<${Action} kind="play-for" ready label=${named(["play_for", { name }])} onClick=${playFor} />`;
}

/** @param {{choice: Choice}} props */
const Ranks = ({ choice: { ranks, rank, chooseRank } }) =>
  html`<div class=${classes("ranks", ranks.length > 3 && "all")} role="group" aria-label=${t("ranks.choose")}>
    ${ranks.map(
      (each) =>
        html`<button
          key=${each}
          class="shout"
          data-rank=${each}
          aria-label="${rankMark(each)}, ${rankPlural(each)}"
          aria-pressed=${each === rank}
          onClick=${() => chooseRank(each)}
        >
          ${rankMark(each)}
        </button>`,
    )}
  </div>`;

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
    else if (!complete) tell(t(cards.length ? "refusal.bad_rank" : "refusal.no_cards"));
    else if (await make("play", { cards, rank })) onPlayed();
  }

  /** @param {string} move */
  const answer = (move) => (/** @type {MouseEvent} */ click) => {
    if (taps.isLate(click) && !phone.call) tell(t("refusal.too_late"));
    else answerClaim(phone, move);
  };

  return html`<div class="actions">
    <${Action}
      kind=${classes("play shout", mayPlay && "due", view.you.ahead && "waits")}
      ready=${complete && mayPlay}
      label=${playLabel(view, cards.length, rank)}
      onClick=${play}
    />
    <div class="answers" onPointerDown=${taps.notePress}>
      <${Action} kind="allow" ready=${ready} label=${t("allow")} onClick=${answer("allow")} />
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
function whyNoPlay({ you, phase, next, last_play }) {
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
function whyNoCall({ you, claim, pile }) {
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
