// The other tables: those that are open already, and a way to open one more.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { openTable, useOtherTables, type OpenTable } from "../../common/connection/tables";
import type { Network, Refusal } from "../../common/generated/types";
import { MAIN_TABLE, pathTo } from "../../common/page";
import { t } from "../../common/text/i18n";
import { refusalText } from "../../common/text/words";
import { Panel } from "../controls/panel";
import type { Show } from "../types";
import { addressOf } from "./join";

/** It opens a panel that outlasts the lobby, so that a deal here does not close it. */
export function OtherTables({ show: { view, open } }: { show: Show }) {
  const { others } = useOtherTables();
  const full = view.places_free === 0;
  if (!full && others.length === 0) return null;
  return (
    <button class={full ? "tv-button tv-offer" : "tv-button"} onClick={() => open(TablesPanel)}>
      {t(full ? "tv.another" : "tv.tables")}
    </button>
  );
}

function TablesPanel({ show: { view, network }, onClose }: { show: Show; onClose: () => void }) {
  const { others, refresh } = useOtherTables();
  const [shown, setShown] = useState<{ table: string } | Refusal | null>(null);
  const busy = useRef(false);
  const code = shown && "table" in shown ? shown.table : null;

  /** Show a table that suits, and open one only if none does. A doubled press opens one at most. */
  async function offer(suits: (table: OpenTable) => boolean) {
    if (busy.current) return;
    busy.current = true;
    const listed = () => refresh().catch((): OpenTable[] => []);
    const chosen = (await listed()).find(suits) || (await openTable());
    await listed();
    setShown(chosen);
    busy.current = false;
  }
  useLayoutEffect(
    () => void offer(({ places_free }) => view.places_free > 0 || places_free > 0),
    [],
  );
  useLayoutEffect(() => {
    if (code && others.every(({ table }) => table !== code)) onClose();
  }, [others]);
  if (!shown || !network) return null;

  const title =
    code === MAIN_TABLE
      ? t("tv.tables.main")
      : code
        ? t("tv.another.open", { table: code })
        : t("tv.another");
  return (
    <Panel title={title} onClose={onClose}>
      {"table" in shown ? (
        <WayIn code={shown.table} network={network} />
      ) : (
        <p class="tv-refusal" role="alert">
          {refusalText(shown)}
        </p>
      )}
      <div class="tv-choices tv-tables">
        {others.map(({ table, people }) => (
          <button
            key={table}
            class="tv-button"
            aria-pressed={table === code}
            onClick={() => setShown({ table })}
          >
            {t("tv.tables.one", {
              table: table === MAIN_TABLE ? t("tv.tables.main") : table,
              count: people,
            })}
          </button>
        ))}
        {others.every(({ people }) => people > 0) && (
          <button class="tv-button" onClick={() => offer(({ people }) => people === 0)}>
            {t("tv.tables.new")}
          </button>
        )}
      </div>
    </Panel>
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
