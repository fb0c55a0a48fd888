// The other tables: those that are open already, and a way to open one more.

import { useEffect, useRef, useState } from "preact/hooks";
import { openTable, useOtherTables, type OpenTable } from "../../common/connection/tables";
import type { Network, Refusal } from "../../common/generated/types";
import { pathTo } from "../../common/page";
import { t } from "../../common/text/i18n";
import { refusalText } from "../../common/text/words";
import { Panel } from "../controls/panel";
import { addressOf } from "./join";

/** `full` is whether this table is. */
export function OtherTables({ full, network }: { full: boolean; network: Network }) {
  const { others: tables, refresh } = useOtherTables();
  const [shown, setShown] = useState<{ table: string } | Refusal | null>(null);
  const busy = useRef(false);

  useEffect(() => {
    const isGone = (code: string) => tables.every(({ table }) => table !== code);
    setShown((before) => (before && "table" in before && isGone(before.table) ? null : before));
  }, [tables]);

  /** Show a table that suits, and open one only if none does. A doubled press opens one at most. */
  const offer = async (suits: (table: OpenTable) => boolean) => {
    if (busy.current) return;
    busy.current = true;
    const listed = () => refresh().catch((): OpenTable[] => []);
    const chosen = (await listed()).find(suits) || (await openTable());
    await listed();
    setShown(chosen);
    busy.current = false;
  };

  if (!full && tables.length === 0) return null;
  const allInUse = tables.every(({ people }) => people > 0);
  return (
    <>
      <button
        class={full ? "tv-button tv-offer" : "tv-button"}
        onClick={() => offer(({ places_free: free }) => !full || free > 0)}
      >
        {t(full ? "tv.another" : "tv.tables")}
      </button>
      {shown && (
        <Panel
          title={"table" in shown ? t("tv.another.open", shown) : t("tv.another")}
          onClose={() => setShown(null)}
        >
          {"table" in shown ? (
            <WayIn code={shown.table} network={network} />
          ) : (
            <p class="tv-refusal" role="alert">
              {refusalText(shown)}
            </p>
          )}
          <div class="tv-choices tv-tables">
            {tables.map((each) => (
              <button
                key={each.table}
                class="tv-button"
                aria-pressed={"table" in shown && each.table === shown.table}
                onClick={() => setShown(each)}
              >
                {t("tv.tables.one", { table: each.table, count: each.people })}
              </button>
            ))}
            {allInUse && (
              <button class="tv-button" onClick={() => offer(({ people }) => people === 0)}>
                {t("tv.tables.new")}
              </button>
            )}
          </div>
        </Panel>
      )}
    </>
  );
}

function WayIn({ code, network }: { code: string; network: Network }) {
  const path = pathTo(code);
  const address = addressOf(network, path);
  return (
    <div class="tv-other">
      <img
        class="tv-qr"
        src={`.${path}/qr.svg?${network.revision}`}
        alt={t("tv.qr", { address })}
      />
      <div>
        <p>
          {t("tv.another.phones")}
          <strong>{address}</strong>
        </p>
        <p>
          {t("tv.another.screen")}
          <strong>{address}/tv</strong>
        </p>
        <a class="tv-button" href={`.${path}/tv`} target="_blank">
          {t("tv.another.window")}
        </a>
      </div>
    </div>
  );
}
