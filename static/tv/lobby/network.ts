// How guests reach the server, kept up to date, and the TV's requests about it and about tables.

import { fetchOnce, postJson } from "../../common/link/fetching";
import { useEffect, useState } from "preact/hooks";

import type { Refusal } from "../../common/link/view";
import type { ChangeNetwork, Network, OpenTable } from "../show";

const POLL_MS = 3000;

export function useNetwork(): [Network | null, ChangeNetwork] {
  const [answer, setAnswer] = useState("");

  useEffect(() => {
    // Kept as text, so that an unchanged answer redraws nothing.
    const poll = () =>
      fetchOnce("/network", {}, POLL_MS)
        .then((response) => (response.ok ? response.text().then(setAnswer) : undefined))
        .catch(() => {}); // The socket reports a server that has gone.
    const timer = setInterval(poll, POLL_MS);
    poll();
    return () => clearInterval(timer);
  }, []);

  const change: ChangeNetwork = async (wish) => {
    const changed = await postJson("/network", wish);
    if (changed.ok === false) return changed;
    setAnswer(JSON.stringify(changed));
    return null;
  };
  return [answer ? JSON.parse(answer) : null, change];
}

/** @returns Null if the server does not answer. */
export const listTables = (): Promise<OpenTable[] | null> =>
  fetchOnce("/tables")
    .then((response) => response.json())
    .then(({ tables }) => tables)
    .catch(() => null);

export const openTable = (): Promise<{ table: string } | Refusal> => postJson("/tables", {});
