// The host's Start button, and what everyone else sees in its place.

import { useRedrawIn } from "../../common/table/timing.js";
import { t } from "../../common/text/i18n.js";
import { html, useLayoutEffect, useMemo, useState } from "../../common/ui/preact.js";
import { refusalText } from "../../common/text/words.js";
import { named } from "../parts/controls.js";

/** @import { Refusal, Votes } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

/** A game can end under a thumb that is picking cards, and that tap must not deal the next. */
const SETTLE_MS = 700;

/**
 * It can be pressed with too few players, because the refusal is the explanation.
 * @param {{phone: Joined, label: string}} props
 */
export function Start({ phone, label }) {
  const { view, act } = phone;
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const ready = view.you.can.includes("start");
  useLayoutEffect(() => setRefusal(null), [ready]);
  const shownAt = useMemo(() => performance.now(), []);
  const waitMs = view.phase === "over" ? shownAt + SETTLE_MS - performance.now() : 0;
  useRedrawIn(waitMs > 0 ? waitMs : null);

  if (view.votes && (view.you.voted || view.you.can.includes("vote"))) {
    return html`<${Vote} phone=${phone} votes=${view.votes} />`;
  }
  if (!view.you.host) {
    const waiting = view.host === null ? "start.no_host" : "start.wait";
    return html`<p class="lead">${named([waiting, { name: view.host }])}</p>`;
  }
  const start = async () => {
    if (waitMs > 0) return;
    const answer = await act({ do: "start" });
    setRefusal(answer.ok ? null : answer);
  };
  return html`<div class="start">
    <p class="refusal" role="alert">${refusal && refusalText(refusal)}</p>
    <button class="button big ${ready ? "gold" : ""}" aria-disabled=${waitMs > 0} onClick=${start}>${label}</button>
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
