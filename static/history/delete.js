// Deleting the history, which takes a second, deliberate tap.

import { t } from "../common/i18n.js";
import { html, useLayoutEffect, useRef, useState } from "../common/ui.js";
import { refusalText } from "../common/words.js";

/** @param {{total: number, headers: HeadersInit, onDeleted: () => void}} props */
export function DeleteHistory({ total, headers, onDeleted }) {
  const [asking, setAsking] = useState(false);
  const [problem, setProblem] = useState("");
  const question = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (question.current) question.current.focus();
  }, [asking]);

  async function remove() {
    try {
      const response = await fetch("/history", { method: "DELETE", headers });
      if (response.ok) onDeleted();
      else setProblem(refusalText(await response.json()));
    } catch (_unreachable) {
      setProblem(t("refusal.no_answer"));
    }
  }

  // The question opens below the button, which stays put: a doubled tap cannot land on "yes".
  return html`
    <div class="delete">
      <button class="button" aria-expanded=${asking} onClick=${() => setAsking(!asking)}>
        ${t(asking ? "history.delete.no" : "history.delete")}
      </button>
      ${
        asking &&
        html`
        <div class="delete-question" role="group" aria-labelledby="sure" tabindex="-1" ref=${question}>
          <p id="sure">${t("history.delete.sure", { count: total })}</p>
          <button class="button is-danger" onClick=${remove}>${t("history.delete.yes")}</button>
          <p role="alert">${problem}</p>
        </div>
      `
      }
    </div>
  `;
}
