// How guests reach the server, kept up to date, and the TV's requests about it and about tables.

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
      fetch("/network")
        .then((response) => (response.ok ? response.text().then(setAnswer) : undefined))
        .catch(() => {}); // The socket reports a server that has gone.
    const timer = setInterval(poll, POLL_MS);
    poll();
    return () => clearInterval(timer);
  }, []);

  /** @type {ChangeNetwork} */
  const change = async (wish) => {
    const changed = await post("/network", wish);
    if (changed.ok === false) return changed;
    setAnswer(JSON.stringify(changed));
    return null;
  };
  return [answer ? JSON.parse(answer) : null, change];
}

/** @returns {Promise<OpenTable[]>} None, if the server does not answer. */
export const listTables = () =>
  fetch("/tables")
    .then((response) => response.json())
    .then(({ tables }) => tables)
    .catch(() => []);

/** @returns {Promise<{table: string} | Refusal>} */
export const openTable = () => post("/tables", {});

/**
 * @param {string} path
 * @param {object} body
 */
function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return fetch(path, { method: "POST", headers, body: JSON.stringify(body) })
    .then((response) => response.json())
    .catch(() => ({ ok: false, error: "offline" }));
}
