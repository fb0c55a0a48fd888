// The way back to the table from the history or a replay, which a new deal takes by itself.

import { useTable } from "../link/connection.js";
import { MAIN_TABLE } from "../link/page.js";
import { randomToken, tokensOnDevice } from "../link/token.js";
import { html, useLayoutEffect, useMemo } from "../ui/preact.js";

const TABLE_PAGE = /^(?:\/t\/([A-Z]+))?(\/tv|\/)?$/;

/** The phone or TV page that the visitor came from, which links between these pages pass on. */
export const cameFrom = [
  new URLSearchParams(location.search).get("from"),
  document.referrer.replace(location.origin, ""),
].find((path) => path && TABLE_PAGE.test(path));

/**
 * A link to the history or a replay. It remembers the way back, and how far the history was turned.
 * @param {string} path
 * @param {Record<string, string | number>} [more] For its query.
 */
export function linkTo(path, more = {}) {
  const query = new URLSearchParams(location.search);
  query.delete("member");
  if (cameFrom) query.set("from", cameFrom);
  Object.entries(more).forEach(([name, value]) => query.set(name, String(value)));
  return String(query) ? `${path}?${query}` : path;
}

/**
 * Stays on the table's line, so that nobody on this phone is taken for away, nor a host replaced.
 * @param {{path: string}} props The table's page.
 */
export function ReturnForTheDeal({ path }) {
  const [, code = MAIN_TABLE, screen] = /** @type {string[]} */ (TABLE_PAGE.exec(path));
  const tokens = useMemo(() => (screen === "/tv" ? [undefined] : tokensOnDevice(code)), []);
  const device = useMemo(randomToken, []);
  return tokens.map((token) => html`<${OnTheLine} ...${{ path, code, token, device }} />`);
}

/** @param {{path: string, code: string, token?: string, device: string}} props A TV has no token. */
function OnTheLine({ path, ...auth }) {
  const { view } = useTable(auth);
  const playing = view !== null && view.phase !== "lobby" && view.phase !== "over";
  const isOn = playing || (view !== null && view.demo_ms !== null);
  const wanted = view !== null && isOn && (!auth.token || Boolean(view.you));
  useLayoutEffect(() => {
    if (wanted) location.replace(path);
  }, [wanted]);
  return null;
}
