// The way in: the QR code, the address in text, and whatever stands above them.

import { t } from "../../common/text/i18n.js";
import { MAIN_TABLE, table, tablePath } from "../../common/link/page.js";
import { html } from "../../common/ui/preact.js";
import { Fit } from "../../common/ui/fit.js";

/** @import { Network } from "../show" */

export function Logo() {
  return html`<p class="tv-logo shout" lang="en"><span>Cheat!</span></p>`;
}

/** @param {{network: Network | null}} props */
export function JoinQr({ network }) {
  if (!network) return html`<div class="tv-qr" />`;
  const source = `${tablePath}/qr.svg?${encodeURIComponent(network.origin)}`;
  const alt = t("tv.qr", { address: addressOf(network, tablePath) });
  return html`<img class="tv-qr join-qr" src=${source} alt=${alt} />`;
}

/** @param {{network: Network}} props */
export const WifiQr = ({ network }) =>
  html`<img class="tv-qr wifi-qr" src="/wifi.svg?${network.revision}" alt=${t("tv.wifi_qr")} />`;

/**
 * What a guest types.
 * @param {Network} network
 * @param {string} path
 */
export const addressOf = (network, path) => network.origin.replace("http://", "") + path;

/**
 * A lost seat is still asked for this way when the table is locked.
 * @param {{network: Network | null, locked: boolean, under?: unknown}} props It makes room for
 *   whatever it is `under`.
 */
export function JoinColumn({ network, locked, under }) {
  const scan = table === MAIN_TABLE ? t("tv.scan") : t("tv.scan_table", { table });
  const wayIn = html`<${JoinQr} network=${network} />
    <${Fit} class="tv-scan">${locked ? html`<strong>${t("household.locked")}</strong>` : scan}<//>
    <${Fit} class="tv-address">${network && addressOf(network, tablePath)}<//>`;
  return html`<section class="tv-join">
    ${under || html`<div class="tv-join-top"><${AboveQr} network=${network} /></div>`}
    ${under ? html`<div class="tv-small-way-in">${wayIn}</div>` : wayIn}
  </section>`;
}

/** @param {{network: Network | null}} props */
function AboveQr({ network }) {
  if (network && network.problem) {
    return html`<div class="tv-problem" role="alert">
      <${Fit}>${t(`tv.problem.${network.problem}`)}<//>
    </div>`;
  }
  if (!network || network.wifi === null) return html`<${Logo} />`;
  return html`<div class="tv-wifi">
    <${WifiQr} network=${network} />
    <${Fit}>${t("tv.wifi_first")} <bdi>${network.wifi}</bdi><//>
  </div>`;
}
