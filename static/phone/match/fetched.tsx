// A match's points, its next game and its podium, fetched once there are any.

import { mixing } from "../../common/games/mix";
import { t } from "../../common/text/i18n";
import { lazy } from "../../common/ui/lazy";
import { useLayoutEffect } from "preact/hooks";
import { Item } from "../parts/controls";
import { finishedMatch, untilOwnTurn } from "./keepsake";
import { lastPodium, notePodiumUp, storePodium, wasPodiumUp } from "./last-podium";

import type { Joined, Phone } from "../phone";

const NEEDS = {
  styles: [
    "common/table/table.css",
    "common/match/match.css",
    "phone/match/points.css",
    "phone/ending/own-figures.css",
  ],
  text: ["match", "points"],
};

const MatchPoints = lazy(() => import("./points").then((module) => module.MatchPoints), NEEDS);

export const KeptPodium = lazy(() => import("./podium").then((module) => module.KeptPodium), NEEDS);

const NextGame = lazy(() => import("./next-game").then((module) => module.NextGame), NEEDS);

export function MixedNext({ phone }: { phone: Joined }) {
  const match = mixing(phone.view);
  return match && <NextGame phone={phone} match={match} />;
}

export function Points({ phone }: { phone: Joined }) {
  const { match } = phone.view;
  return match && match.played > 0 && <MatchPoints phone={phone} match={match} />;
}

/**
 * Once a match is over, a guest's phone stays on this screen and hands it the match as `podium`.
 * The host's moves on with the table, since it is their tap that moves it.
 */
export function useKeptPodium(phone: Joined, Screen: Function) {
  const { view, keep } = phone;
  const podium = finishedMatch(view);
  useLayoutEffect(() => {
    if (!podium) return;
    storePodium(view, podium);
    KeptPodium.preload();
    if (!view.you.host) keep({ type: Screen, props: { podium } }, untilOwnTurn(phone));
  }, [podium && view.game]);
}

/** A podium that was up comes back after a reload, though the table has long dropped its match. */
export function usePodiumAfterReload({ view, kept, keep, household }: Phone) {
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

/** The menu's way back, for someone whose podium was closed or made way for their turn. */
export function PodiumAgain({ phone }: { phone: Joined }) {
  const { view, kept, keep } = phone;
  const podium = lastPodium(view);
  if (!podium || kept || finishedMatch(view)) return null;
  const show = () => keep({ type: KeptPodium, props: { podium } }, untilOwnTurn(phone));
  return <Item icon="podium" label={t("podium.again")} onClick={show} />;
}
