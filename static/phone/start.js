// The host's Start button, and what everyone else sees in its place.

import { html, useLayoutEffect, useState } from "../common/ui.js";
import { refusalText } from "../common/words.js";
import { named } from "./controls.js";

/** @import { Refusal } from "../common/view" */
/** @import { Joined } from "./phone" */

/**
 * It can be pressed with too few players, because the refusal is the explanation.
 * @param {{phone: Joined, label: string}} props
 */
export function Start({ phone: { view, act }, label }) {
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const ready = view.you.can.includes("start");
  useLayoutEffect(() => setRefusal(null), [ready]);

  if (!view.you.host)
    return html`<p class="lead">${named(["start.wait", { name: view.host }])}</p>`;
  const start = async () => {
    const answer = await act({ do: "start" });
    setRefusal(answer.ok ? null : answer);
  };
  return html`<div class="start">
    <p class="refusal" role="alert">${refusal && refusalText(refusal)}</p>
    <button class="button big ${ready ? "gold" : ""}" onClick=${start}>${label}</button>
  </div>`;
}
