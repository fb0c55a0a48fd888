// The host's Start button, and what everyone else sees in its place.

import { t } from "../../common/text/i18n.js";
import { html, useLayoutEffect, useState } from "../../common/ui/preact.js";
import { refusalText } from "../../common/text/words.js";
import { useSettled } from "../device/taps.js";
import { startLabel } from "../match/plan.js";
import { named } from "../parts/controls.js";

/** @import { Refusal, Votes } from "../../common/link/view" */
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

  if (view.votes && (view.you.voted || view.you.can.includes("vote"))) {
    return html`<${Vote} phone=${phone} votes=${view.votes} />`;
  }
  if (!view.you.host) {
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
    <button class="button big ${ready ? "gold" : ""}" aria-disabled=${tooSoon} onClick=${start}>${startLabel(view)}</button>
  </div>`;
}

/** @param {{phone: Joined, votes: Votes}} props */
function Vote({ phone: { view, send }, votes }) {
  const { voted } = view.you;
  return html`<div class="start stack">
    <p role="status">${t("vote.start.about", { ...votes })}</p>
    <button class="button big ${voted ? "" : "gold"}" onClick=${() => send({ do: "vote", yes: !voted })}>
      ${t(voted ? "vote.undo" : "vote.start")}
    </button>
  </div>`;
}
