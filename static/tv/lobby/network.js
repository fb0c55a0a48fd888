// How guests reach the server, kept up to date, and the TV's requests about it and about tables.

import { fetchOnce, postJson } from "../../common/link/fetching.js";
import { useEffect, useState } from "../../common/ui/preact.js";

/** @import { Refusal } from "../../common/link/view" */
/** @import { ChangeNetwork, Network, OpenTable } from "../show" */

const POLL_MS = 3000;

/** @returns {[Network | null, ChangeNetwork]} */
export function useNetwork() {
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

  /** @type {ChangeNetwork} */
  const change = async (wish) => {
    const changed = await postJson("/network", wish);
    if (changed.ok === false) return changed;
    setAnswer(JSON.stringify(changed));
    return null;
  };
  return [answer ? JSON.parse(answer) : null, change];
}

/** @returns {Promise<OpenTable[] | null>} Null if the server does not answer. */
export const listTables = () =>
  fetchOnce("/tables")
    .then((response) => response.json())
    .then(({ tables }) => tables)
    .catch(() => null);

/** @returns {Promise<{table: string} | Refusal>} */
export const openTable = () => postJson("/tables", {});
