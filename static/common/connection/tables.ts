// The server's other tables, and how guests reach it.

import { useEffect, useState } from "preact/hooks";
import { table } from "../page";
import { getJson, postJson } from "./requests";

export type OpenTable = { table: string; host: string | null; people: number; places_free: number };

/** Tables open, fill and close, and this one's view says nothing of that. */
const REFRESH_MS = 5000;

/** Without an answer, the list stays as it was. */
export function useOtherTables() {
  const [others, setOthers] = useState<OpenTable[]>([]);
  async function refresh() {
    const { tables } = await getJson<{ tables: OpenTable[] }>("tables");
    const now = tables.filter((each) => each.table !== table);
    setOthers(now);
    return now;
  }
  useEffect(() => {
    const poll = () => refresh().catch(() => {});
    const timer = setInterval(poll, REFRESH_MS);
    poll();
    return () => clearInterval(timer);
  }, []);
  return { others, refresh };
}

export const openTable = () => postJson<{ table: string }>("tables", {});
