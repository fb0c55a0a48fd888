// Saving a backup, and the line that stands in for the owner's buttons on a page without the key.

import { useState } from "preact/hooks";
import { fetchOnce } from "../common/connection/requests";
import type { Refusal } from "../common/generated/types";
import { t } from "../common/text/i18n";
import { refusalText } from "../common/text/words";

const BACKING_UP_MS = 120000;

export const HowToBeOwner = () => <p class="owner-hint">{t("history.not_owner")}</p>;

export function SaveBackup() {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  async function save() {
    setBusy(true);
    setProblem(await downloadBackup().catch(() => t("refusal.no_answer")));
    setBusy(false);
  }

  return (
    <div class="backup">
      <button class="button" aria-disabled={isBusy} onClick={() => isBusy || save()}>
        {t("history.backup")}
      </button>
      <p role="alert">{problem}</p>
    </div>
  );
}

/** A plain link could not carry the key. Resolves to what went wrong, if anything. */
async function downloadBackup() {
  const response = await fetchOnce("backup", {}, BACKING_UP_MS);
  if (!response.ok) return refusalText((await response.json()) as Refusal);
  const link = document.createElement("a");
  link.download = response.headers.get("Content-Disposition")?.split("=")[1] ?? "";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), BACKING_UP_MS);
  return "";
}
