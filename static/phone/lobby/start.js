// The host's Start button, and what everyone else sees in its place.

import { useRedrawIn } from "../../common/table/timing.js";
import { html, useLayoutEffect, useMemo, useState } from "../../common/ui/preact.js";
import { refusalText } from "../../common/text/words.js";
import { named } from "../parts/controls.js";

/** @import { Refusal } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

/** A game can end under a thumb that is picking cards, and that tap must not deal the next. */
const SETTLE_MS = 700;

/**
 * It can be pressed with too few players, because the refusal is the explanation.
 * @param {{phone: Joined, label: string}} props
 */
export function Start({ phone: { view, act }, label }) {
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const ready = view.you.can.includes("start");
  useLayoutEffect(() => setRefusal(null), [ready]);
  const shownAt = useMemo(() => performance.now(), []);
  const waitMs = view.phase === "over" ? shownAt + SETTLE_MS - performance.now() : 0;
  useRedrawIn(waitMs > 0 ? waitMs : null);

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
