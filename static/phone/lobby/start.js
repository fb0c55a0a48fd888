// The host's Start button, and what everyone else sees in its place.

import { pickerOf } from "../../common/games/mix.js";
import { html, useLayoutEffect, useState } from "../../common/ui/preact.js";
import { refusalText } from "../../common/text/words.js";
import { useSettled } from "../device/taps.js";
import { startLabel } from "../match/plan.js";
import { Buttons, named } from "../parts/controls.js";
import { voteOn } from "../parts/vote.js";

/** @import { Refusal } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

/**
 * It can be pressed with too few players, because the refusal is the explanation.
 * @param {{phone: Joined}} props
 */
export function Start({ phone }) {
  const { view, act } = phone;
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const ready = view.you.can.includes("start");
  useLayoutEffect(() => setRefusal(null), [ready]);
  // A game can end under a thumb that is picking cards, and that tap must not deal the next.
  const tooSoon = !useSettled() && view.phase === "over";

  const vote = voteOn(phone);
  if (vote) return html`<${Vote} ...${vote} />`;
  const picker = pickerOf(view);
  const picksHere = phone.everyone.some((each) => each.view.you.can.includes("pick"));
  const picking = picker && !picksHere && named(["mix.picking", { name: picker.name }]);
  if (!view.you.host) {
    if (picker) return picking && html`<p class="lead" role="status">${picking}</p>`;
    const waiting = view.host === null ? "start.no_host" : "start.wait";
    return html`<p class="lead">${named([waiting, { name: view.host }])}</p>`;
  }
  const start = async () => {
    if (tooSoon) return;
    const answer = await act({ do: "start" });
    setRefusal(answer.ok ? null : answer);
  };
  return html`<div class="start">
    <p class="refusal" role="alert">${refusal && refusalText(refusal)}</p>
    <button class="button big ${ready && !picker ? "gold" : ""}" aria-disabled=${tooSoon} onClick=${start}>
      ${startLabel(view)} ${picking && html`<small>${picking}</small>`}
    </button>
  </div>`;
}

/** @param {NonNullable<ReturnType<typeof voteOn>>} props */
const Vote = ({ lines: [count, more], buttons }) =>
  html`<div class="start stack">
    <p role="status">${named(count)} ${more && html`<small>${named(more)}</small>`}</p>
    <div class="pair"><${Buttons} buttons=${buttons} /></div>
  </div>`;
