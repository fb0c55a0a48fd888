// A match's points and its podium, fetched once there are any.

import { t } from "../../common/text/i18n.js";
import { lazy } from "../../common/ui/lazy.js";
import { html, useLayoutEffect } from "../../common/ui/preact.js";
import { Item } from "../parts/controls.js";
import { finishedMatch, untilOwnTurn } from "./keepsake.js";

/** @import { Match } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

const NEEDS = {
  styles: [
    "common/table/table.css",
    "common/match/match.css",
    "phone/match/points.css",
    "phone/ending/own-figures.css",
  ],
  text: ["match", "points"],
};

const MatchPoints = lazy(() => import("./points.js").then((module) => module.MatchPoints), NEEDS);

export const KeptPodium = lazy(
  () => import("./podium.js").then((module) => module.KeptPodium),
  NEEDS,
);

/** @type {Match | null} The latest that this page has seen played out. */
let lastMatch = null;

/** @param {{phone: Joined}} props */
export function Points({ phone }) {
  const { match } = phone.view;
  return match && match.played > 0 && html`<${MatchPoints} phone=${phone} match=${match} />`;
}

/**
 * Once a match is over, a guest's phone stays on this screen and hands it the match as `podium`.
 * The host's moves on with the table, since it is their tap that moves it.
 * @param {Joined} phone
 * @param {Function} Screen
 */
export function useKeptPodium(phone, Screen) {
  const { view, keep } = phone;
  const podium = finishedMatch(view);
  useLayoutEffect(() => {
    if (!podium) return;
    lastMatch = podium;
    KeptPodium.preload();
    if (!view.you.host) keep({ type: Screen, props: { podium } }, untilOwnTurn(phone));
  }, [podium && view.game]);
}

/**
 * The menu's way back, for someone whose podium was closed or made way for their turn.
 * @param {{phone: Joined}} props
 */
export function PodiumAgain({ phone }) {
  const { view, kept, keep } = phone;
  if (!lastMatch || kept || finishedMatch(view)) return null;
  const show = () => keep({ type: KeptPodium, props: { podium: lastMatch } }, untilOwnTurn(phone));
  return html`<${Item} icon="podium" label=${t("podium.again")} onClick=${show} />`;
}
