// The way back to the table from the history or a replay, which a new deal takes by itself.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { useTable } from "../connection/connection";
import { randomToken, tokensOnDevice } from "../connection/token";
import { MAIN_TABLE, pathOf } from "../page";
import { inGame } from "../table/situation";

const TABLE_PAGE = /^(?:\/t\/([A-Z]+))?(\/tv|\/)?$/;

/** The phone or TV page that the visitor came from, which links between these pages pass on. */
export const cameFrom = [
  new URLSearchParams(location.search).get("from"),
  document.referrer && `/${pathOf(document.referrer)}`,
].find((path) => path && TABLE_PAGE.test(path));

/**
 * A link to the history or a replay. It remembers the way back, and how far the history was turned.
 * @param more For its query.
 */
export function linkTo(path: string, more: Record<string, string | number> = {}) {
  const query = new URLSearchParams(location.search);
  query.delete("member");
  if (cameFrom) query.set("from", cameFrom);
  Object.entries(more).forEach(([name, value]) => query.set(name, String(value)));
  return String(query) ? `${path}?${query}` : path;
}

/**
 * Stays connected to the table, so that nobody on this phone is taken for away, nor a host replaced.
 * @param path Of the table's page.
 */
export function ReturnForTheDeal({ path }: { path: string }) {
  const [, code = MAIN_TABLE, screen] = TABLE_PAGE.exec(path) as string[];
  const tokens = useMemo(() => (screen === "/tv" ? [undefined] : tokensOnDevice(code)), []);
  const device = useMemo(randomToken, []);
  return tokens.map((token) => <Connected {...{ path, code, token, device }} />);
}

/** A TV has no token. */
function Connected({
  path,
  ...auth
}: {
  path: string;
  code: string;
  token?: string;
  device: string;
}) {
  const { view } = useTable(auth);
  const playing = view !== null && inGame(view);
  const isOn = playing || (view !== null && view.demo_ms !== null);
  const wanted = view !== null && isOn && (!auth.token || Boolean(view.you));
  useLayoutEffect(() => {
    if (wanted) location.replace(`.${path}`);
  }, [wanted]);
  return null;
}
