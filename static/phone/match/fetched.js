// A match's points, its next game and its podium, fetched once there are any.

import { mixing } from "../../common/games/mix.js";
import { t } from "../../common/text/i18n.js";
import { lazy } from "../../common/ui/lazy.js";
import { html, useLayoutEffect } from "../../common/ui/preact.js";
import { Item } from "../parts/controls.js";
import { finishedMatch, untilOwnTurn } from "./keepsake.js";
import { lastPodium, notePodiumUp, storePodium, wasPodiumUp } from "./last-podium.js";

/** @import { Joined, Phone } from "../phone" */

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

const NextGame = lazy(() => import("./next-game.js").then((module) => module.NextGame), NEEDS);

/** @param {{phone: Joined}} props */
export function MixedNext({ phone }) {
  const match = mixing(phone.view);
  return match && html`<${NextGame} phone=${phone} match=${match} />`;
}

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
    storePodium(view, podium);
    KeptPodium.preload();
    if (!view.you.host) keep({ type: Screen, props: { podium } }, untilOwnTurn(phone));
  }, [podium && view.game]);
}

/**
 * A podium that was up comes back after a reload, though the table has long dropped its match.
 * @param {Phone} phone
 */
export function usePodiumAfterReload({ view, kept, keep, household }) {
  const isUp = Boolean(kept && kept.props && "podium" in kept.props);
  const hasJoined = view.you !== null;
  useLayoutEffect(() => {
    if (!hasJoined) return;
    const podium = wasPodiumUp() && !finishedMatch(view) && lastPodium(view);
    notePodiumUp(isUp);
    // As if it had been up since the match ended, so it gives way to a turn that is already on.
    const stays = untilOwnTurn({ view: { ...view, phase: "over" }, household });
    if (podium) keep({ type: KeptPodium, props: { podium } }, stays);
  }, [isUp, hasJoined]);
}

/**
 * The menu's way back, for someone whose podium was closed or made way for their turn.
 * @param {{phone: Joined}} props
 */
export function PodiumAgain({ phone }) {
  const { view, kept, keep } = phone;
  const podium = lastPodium(view);
  if (!podium || kept || finishedMatch(view)) return null;
  const show = () => keep({ type: KeptPodium, props: { podium } }, untilOwnTurn(phone));
  return html`<${Item} icon="podium" label=${t("podium.again")} onClick=${show} />`;
}
