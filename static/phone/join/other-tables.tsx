// The way to other tables: those that are open, and opening one more when this one is full.

import { useRef, useState } from "preact/hooks";
import { getJson } from "../../common/connection/requests";
import { openTable, useOtherTables, type OpenTable } from "../../common/connection/tables";
import { MAX_SEATS } from "../../common/generated/facts";
import type { Network } from "../../common/generated/types";
import { MAIN_TABLE, pathTo, table as thisTable } from "../../common/page";
import { t } from "../../common/text/i18n";
import { named } from "../../common/text/names";
import { refusalText } from "../../common/text/words";
import { Section } from "../parts/controls";
import { tell } from "../parts/note";
import type { Phone } from "../types";

/** Most evenings have one table, so the list is asked for only when another could matter. */
export function AnotherTable({ phone }: { phone: Phone }) {
  const { you, places_free } = phone.view;
  const hasLastPlace = you !== null && you.seat === null && you.next_deal === "in";
  const full = places_free === 0 && !hasLastPlace;
  return (full || thisTable !== MAIN_TABLE) && <OtherTables full={full} />;
}

function OtherTables({ full }: { full: boolean }) {
  const { others, refresh } = useOtherTables();
  const [opened, setOpened] = useState<{ code: string; origin: string } | null>(null);
  const opening = useRef(false);

  /** Someone else may have opened one meanwhile, and two half-empty tables are no use. */
  async function openUnlessBeaten() {
    const now = await refresh();
    const known = others.map(({ table }) => table);

    if (now.some(({ table, places_free }) => places_free > 0 && !known.includes(table))) return;
    // The server names the origin, since this page may be on "localhost", which no TV can reach.
    const { origin } = await getJson<Network>("network");
    const answer = await openTable();
    if ("table" in answer) setOpened({ code: answer.table, origin });
    else tell(refusalText(answer));
  }

  async function open() {
    if (opening.current) return;
    opening.current = true;
    await openUnlessBeaten().catch(() => tell(t("refusal.no_answer")));
    opening.current = false;
  }

  if (opened) {
    const { code, origin } = opened;
    return (
      <Section title={t("full.opened", { code })}>
        <p role="alert">{t("full.tv")}</p>
        <a class="address" href={`t/${code}/tv`} target="_blank">
          {origin}/t/{code}/tv
        </a>
        <a class="button gold" href={`t/${code}`}>
          {t("full.go")}
        </a>
      </Section>
    );
  }
  if (!full && others.length === 0) return null;
  return (
    <Section title={t(full ? "full.title" : "tables.title")}>
      {full && <p>{t("full.about", { count: MAX_SEATS })}</p>}
      <div class="stack" aria-live="polite">
        {others.map((other) => (
          <TableLink key={other.table} {...other} urged={full} />
        ))}
      </div>
      {full && (
        <button class="button" onClick={open}>
          {t("full.open")}
        </button>
      )}
    </Section>
  );
}

function TableLink({ table, host, places_free, urged }: OpenTable & { urged: boolean }) {
  const main = table === MAIN_TABLE;
  const room = places_free ? t("tables.free", { count: places_free }) : t("tables.full");
  return (
    <a class={`button ${urged && places_free ? "gold" : ""}`} href={`.${pathTo(table)}`}>
      {main ? t("door.main_table") : t("tables.go", { code: table })}
      <small>
        {host && [named(["tables.host", { name: host }]), " · "]}
        {room}
      </small>
    </a>
  );
}
