// The way to other tables: those that are open, and opening one more when this one is full.

import { MAX_SEATS } from "../../common/generated/facts";
import { fetchOnce, postJson } from "../../common/connection/requests";
import { MAIN_TABLE, table as thisTable } from "../../common/page";
import { t } from "../../common/text/i18n";
import { refusalText } from "../../common/text/words";
import { useEffect, useRef, useState } from "preact/hooks";
import { Section, named } from "../parts/controls";

import type { Phone } from "../types";

export type OpenTable = { table: string; host: string | null; people: number; places_free: number };

/** Someone in a queue keeps this open, and a table may be opened or fill up meanwhile. */
const REFRESH_MS = 5000;

export function OtherTables({ phone: { tell }, full }: { phone: Phone; full: boolean }) {
  const [others, setOthers] = useState<OpenTable[]>([]);
  const [opened, setOpened] = useState<{ code: string; origin: string } | null>(null);
  const opening = useRef(false);

  useEffect(() => {
    // Without an answer there is just no list, and opening a table asks again.
    const refresh = () => otherTables().then(setOthers, () => undefined);
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  /** Someone else may have opened one meanwhile, and two half-empty tables are no use. */
  async function openUnlessBeaten() {
    const now = await otherTables();
    const known = others.map(({ table }) => table);
    setOthers(now);
    if (now.some(({ table, places_free }) => places_free > 0 && !known.includes(table))) return;
    const answer = await openTable();
    if (answer.table) setOpened({ code: answer.table, origin: answer.origin });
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
        <a class="address" href={`/t/${code}/tv`} target="_blank">
          {origin}/t/{code}/tv
        </a>
        <a class="button gold" href={`/t/${code}`}>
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
    <a class={`button ${urged && places_free ? "gold" : ""}`} href={main ? "/" : `/t/${table}`}>
      {main ? t("door.main_table") : t("tables.go", { code: table })}
      <small>
        {host && [named(["tables.host", { name: host }]), " · "]}
        {room}
      </small>
    </a>
  );
}

async function otherTables(): Promise<OpenTable[]> {
  const { tables } = await (await fetchOnce("/tables")).json();
  return tables.filter((each: OpenTable) => each.table !== thisTable);
}

/** The server names the origin, since this page may be on "localhost", which no TV can reach. */
async function openTable() {
  const { origin } = await (await fetchOnce("/network")).json();
  return { ...(await postJson("/tables", {})), origin };
}
