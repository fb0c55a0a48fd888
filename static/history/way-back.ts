// The way back to the table from the history, which a new deal takes by itself.

import { connect } from "../common/connection/connection";
import { randomToken, tokensOnDevice } from "../common/connection/token";
import { MAIN_TABLE, pathOf } from "../common/page";
import { inGame } from "../common/table/situation";

const TABLE_PAGE = /^(?:\/t\/([A-Z]+))?(\/tv|\/)?$/;

/** The phone or TV page that the visitor came from, which this page's links pass on. */
export const cameFrom = [
  new URLSearchParams(location.search).get("from"),
  document.referrer && `/${pathOf(document.referrer)}`,
].find((path) => path && TABLE_PAGE.test(path));

/** Stays connected to the table, so that nobody on this phone is taken for away, nor a host replaced. */
export function returnForTheDeal() {
  if (!cameFrom) return;
  const [, code = MAIN_TABLE, screen] = TABLE_PAGE.exec(cameFrom) as string[];
  const device = randomToken();
  let isLeaving = false;
  // A TV has no token.
  for (const token of screen === "/tv" ? [undefined] : tokensOnDevice(code)) {
    connect({ code, token, device }, ({ view }) => {
      const isOn = view && (inGame(view) || view.demo_ms !== null);
      if (isLeaving || !isOn || (token && !view.you)) return;
      isLeaving = true;
      location.replace(`.${cameFrom}`);
    });
  }
}
