// What the history and replay pages share: their top bar, their links and a remote's arrows.

import { t } from "../text/i18n.js";
import { cycleFocus } from "../ui/focus.js";
import { LanguagePicker } from "../ui/language-picker.js";
import { html, useEffect, useLayoutEffect, useState } from "../ui/preact.js";
import { cameFrom, ReturnForTheDeal } from "./way-back.js";

/** @param {{title: string, children?: unknown}} props */
export function Masthead({ title, children }) {
  const [choosing, setChoosing] = useState(false);
  useEffect(() => {
    document.title = `${title} · Cheat Party`;
  }, [title]);
  return html`
    <header class="masthead">
      <h1 class="shout">${title}</h1>
      <nav>
        ${children}
        <a class="button" href=${cameFrom || "/"}>${t("history.back")}</a>
        ${cameFrom && html`<${ReturnForTheDeal} path=${cameFrom} />`}
      </nav>
      <button class="button" aria-expanded=${choosing} onClick=${() => setChoosing(!choosing)}>
        ${t("language")}
      </button>
      ${choosing && html`<${LanguagePicker} />`}
    </header>
  `;
}

/** @param {{retry: () => void}} props */
export const LoadFailed = ({ retry }) => html`
  <div class="notice" role="alert">
    <p>${t("history.failed")}</p>
    <button class="button is-main" onClick=${retry}>${t("history.retry")}</button>
  </div>
`;

/**
 * Call `act` with -1 or 1 for each press of one of two arrow keys.
 * @param {[string, string]} keys
 * @param {(by: number) => void} act
 */
export function useArrows(keys, act) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (!keys.includes(event.key) || event.altKey || event.metaKey) return;
      event.preventDefault();
      act(event.key === keys[0] ? -1 : 1);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}

/** @param {number} by A remote has no Tab key, so its arrows do this. */
export const moveFocus = (by) => cycleFocus(document, by);

/** @param {number} by For the arrows that would scroll: they still do, until the page's end. */
export function scrollOrMoveFocus(by) {
  const before = window.pageYOffset;
  window.scrollBy(0, (by * window.innerHeight) / 4);
  if (Math.abs(window.pageYOffset - before) < 1) moveFocus(by);
}
