// The buttons that turn a long list's pages.

import { t } from "../common/text/i18n.js";
import { html } from "../common/ui/preact.js";

/** @param {{page: number, pages: number, labels: string[], turnTo: (page: number) => void}} props */
export function Pager({ page, pages, labels: [back, onward], turnTo }) {
  if (pages < 2) return null;
  /** @type {(number: number, label: string) => unknown} */
  const turner = (number, label) => {
    const exists = number >= 1 && number <= pages;
    return html`<button class="button" aria-disabled=${!exists} onClick=${() => exists && turnTo(number)}>
      ${label}
    </button>`;
  };
  return html`<div class="pager">
    ${turner(page - 1, back)}
    <p role="status">${t("history.page", { page, pages })}</p>
    ${turner(page + 1, onward)}
  </div>`;
}
