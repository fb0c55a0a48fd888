// The buttons that turn a long list's pages.

import { t } from "../common/text/i18n";

export function Pager({
  page,
  pages,
  labels: [back, onward],
  turnTo,
}: {
  page: number;
  pages: number;
  labels: string[];
  turnTo: (page: number) => void;
}) {
  if (pages < 2) return null;
  const turner = (number: number, label: string) => {
    const exists = number >= 1 && number <= pages;
    return (
      <button class="button" aria-disabled={!exists} onClick={() => exists && turnTo(number)}>
        {label}
      </button>
    );
  };
  return (
    <div class="pager">
      {turner(page - 1, back)}
      <p role="status">{t("history.page", { page, pages })}</p>
      {turner(page + 1, onward)}
    </div>
  );
}
