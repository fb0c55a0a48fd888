// A shared phone while no hand is open: the public table, the curtain, and a call for each person.

import { Character } from "../../common/art/character.js";
import { pieOr } from "../../common/store/forfeit.js";
import { t } from "../../common/text/i18n.js";
import { callWord } from "../../common/text/words.js";
import { Fill } from "../../common/ui/fit.js";
import { html } from "../../common/ui/preact.js";
import { useSettled } from "../device/taps.js";
import { Action, answerClaim } from "../game/actions.js";
import { Countdown } from "../board/banner.js";
import { Frame } from "../board/frame.js";
import { story } from "../board/headline.js";
import { coachingOutOfTurn } from "../game/hints.js";
import { useLateTaps } from "../game/late-taps.js";
import { may } from "../game/moves.js";
import { Felt } from "../game/public-table.js";
import { named } from "../parts/controls.js";
import { Curtain } from "./curtain.js";
import { HouseholdSheet } from "./household.js";
import { dueId } from "./privacy.js";

/** @import { Joined } from "../phone" */
/** @import { Member } from "./shared-phone.js" */

/**
 * @param {object} props
 * @param {Joined} props.phone Its view is the one for everyone.
 * @param {Member[]} props.members
 * @param {Member} [props.asked] Someone who wants to see their cards out of turn.
 * @param {(member: Member) => void} props.lift
 * @param {(() => void) | false} props.dismiss
 */
export function BetweenTurns({ phone, members, asked, lift, dismiss }) {
  const { view } = phone;
  const next = asked || members.find((member) => member.view.you.id === dueId(view));
  const players = phone.everyone.filter((each) => each.view.you.seat !== null);
  const undecided = players.filter((player) => may(player, "challenge"));
  const speaker = players.find(
    ({ view: { you } }) => view.claim && view.claim.seat === you.seat && !you.held,
  );
  const pupil = speaker || undecided[0] || phone;
  const taps = useLateTaps(view);
  const settled = useSettled();

  /** @type {(callers: Joined[], move: string) => (click: MouseEvent) => void} */
  const answer = (callers, move) => (click) => {
    if (!settled) return;
    if (taps.isLate(click) && !phone.call) phone.tell(t("refusal.too_late"));
    else callers.forEach((caller) => answerClaim(caller, move));
  };
  const ready = settled && !taps.guarded;

  const middle = next
    ? html`<${Curtain} key=${next.token} owner=${next} lift=${lift} dismiss=${asked && dismiss} />`
    : html`<div class="open-table"><${Felt} phone=${phone} /></div>`;
  const advice = view.taught && !next ? coachingOutOfTurn(pupil.view) : null;
  const aside =
    speaker &&
    !phone.call &&
    !advice &&
    html`<p class="say shout"><${Fill}>${named(["sharing.say", { name: speaker.view.you.name }])}<//></p>`;

  return html`<${Frame}
    ...${{ phone, middle, advice, aside }}
    story=${story(phone)}
    bar=${{ status: t("sharing.status", { count: members.length }) }}
  >
    <div class="actions stacked" onPointerDown=${taps.notePress}>
      <div class="shortcuts">
        <${Action} kind="look" ready label=${t("sharing.look")} onClick=${() => phone.open(HouseholdSheet)} />
        <${Action}
          kind="all-allow"
          ready=${ready && undecided.length > 0}
          label=${t(phone.variant ? phone.variant.keys.allow : "sharing.allow")}
          onClick=${answer(undecided, "allow")}
        />
      </div>
      <div class="calls" data-many=${players.length > 6}>
        ${players.map(
          (player) =>
            html`<${Call}
              key=${player.view.you.id}
              view=${player.view}
              ready=${ready && may(player, "challenge")}
              onClick=${answer([player], "challenge")}
            />`,
        )}
      </div>
    </div>
  <//>`;
}

/** @param {{view: Joined["view"], ready: boolean, onClick: (click: MouseEvent) => void}} props */
function Call({ view, ready, onClick }) {
  const { name, character, seat } = view.you;
  return html`<button
    class="action call"
    aria-disabled=${!ready}
    onClick=${onClick}
  >
    ${ready && html`<${Countdown} view=${view} />`}
    <${Character} character=${character} mood=${pieOr(view, seat, "calm")} />
    <span class="call-words">
      <span class="shout"><${Fill}>${callWord(view.rules)}<//></span>
      <bdi>${name}</bdi>
    </span>
  </button>`;
}
