// Deleting the history, which takes a second, deliberate tap.

import { fetchOnce } from "../common/link/fetching.js";
import { t } from "../common/text/i18n.js";
import { html, useLayoutEffect, useRef, useState } from "../common/ui/preact.js";
import { refusalText } from "../common/text/words.js";

/** @typedef {{total: number, headers: HeadersInit, onDeleted: () => void}} Props */

/** The question scrolls into view, which can bring "yes" under the second half of a double tap. */
const SECOND_THOUGHTS_MS = 800;
const SCRUBBING_MS = 20000;

/** @param {Props} props */
export function DeleteHistory(props) {
  const [asking, setAsking] = useState(false);
  return html`
    <div class="delete">
      <button class="button" aria-expanded=${asking} onClick=${() => setAsking(!asking)}>
        ${t(asking ? "history.delete.no" : "history.delete")}
      </button>
      ${asking && html`<${Question} ...${props} />`}
    </div>
  `;
}

/** @param {Props} props */
function Question({ total, headers, onDeleted }) {
  const [armed, setArmed] = useState(false);
  const [problem, setProblem] = useState("");
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    /** @type {HTMLElement} */ (box.current).focus();
    const timer = setTimeout(() => setArmed(true), SECOND_THOUGHTS_MS);
    return () => clearTimeout(timer);
  }, []);

  async function remove() {
    try {
      const response = await fetchOnce("/history", { method: "DELETE", headers }, SCRUBBING_MS);
      if (response.ok) onDeleted();
      else setProblem(refusalText(await response.json()));
    } catch (_unreachable) {
      setProblem(t("refusal.no_answer"));
    }
  }

  return html`
    <div class="delete-question" role="group" aria-labelledby="sure" tabindex="-1" ref=${box}>
      <p id="sure">${t("history.delete.sure", { count: total })}</p>
      <button class="button is-danger" aria-disabled=${!armed} onClick=${() => armed && remove()}>
        ${t("history.delete.yes")}
      </button>
      <p role="alert">${problem}</p>
    </div>
  `;
}
