// The way back to the table from the history or a replay, which a new deal takes by itself.

import { useTable } from "../link/connection.js";
import { MAIN_TABLE } from "../link/page.js";
import { deviceToken } from "../link/token.js";
import { useLayoutEffect } from "../ui/preact.js";

const TABLE_PAGE = /^(?:\/t\/([A-Z]+))?(\/tv|\/)?$/;

/** The phone or TV page that the visitor came from, which links between these pages pass on. */
export const cameFrom = [
  new URLSearchParams(location.search).get("from"),
  document.referrer.replace(location.origin, ""),
].find((path) => path && TABLE_PAGE.test(path));

/** @param {string} path A link to the history or a replay that remembers the way back. */
export const linkTo = (path) => (cameFrom ? `${path}?from=${cameFrom}` : path);

/**
 * Stays on the table's line, so that a reader is not taken for away, nor a host replaced.
 * @param {{path: string}} props The table's page.
 */
export function ReturnForTheDeal({ path }) {
  const [, code = MAIN_TABLE, screen] = /** @type {string[]} */ (TABLE_PAGE.exec(path));
  const isTv = screen === "/tv";
  const { view } = useTable({ code, token: isTv ? undefined : deviceToken() });
  const playing = view !== null && view.phase !== "lobby" && view.phase !== "over";
  const isOn = playing || (view !== null && view.demo_ms !== null);
  const wanted = view !== null && isOn && (isTv || Boolean(view.you));
  useLayoutEffect(() => {
    if (wanted) location.replace(path);
  }, [wanted]);
  return null;
}
