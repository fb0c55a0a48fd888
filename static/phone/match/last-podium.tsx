// The latest match that this phone has seen played out. The table drops a match as soon as its
// host moves on, so the phone stores it, and decides how long its podium stays up.

import { assets } from "../../common/page";
import { recall, remember } from "../../common/ui/storage";
import type { Match, View } from "../../common/generated/types";
import type { Match, View } from "../../common/generated/types";
import { mixing } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { lazy } from "../../common/ui/lazy";
import { useLayoutEffect } from "preact/hooks";
import { Item } from "../parts/controls";
import { finishedMatch, untilOwnTurn } from "./last-podium";
import { lastPodium, notePodiumUp, storePodium, wasPodiumUp } from "./last-podium";
import type { Joined, Phone } from "../types";

/** A podium is tonight's for this long. */
const KEPT_MS = 3 * 60 * 60 * 1000;

/** `assets` names the release, and another's match may have another shape. */
let last = null as { assets: string; table: string; at: number; match: Match } | null;
try {
  last = JSON.parse(recall("podium") || "null");
} catch (_damaged) {
  // There is then no podium to go back to.
}
let wasUp = recall("podium_up") === "true";

export function storePodium({ table }: View, match: Match): void {
  last = { assets, table, at: Date.now(), match };
  remember("podium", JSON.stringify(last));
}

export const lastPodium = ({ table }: View) =>
  last && last.assets === assets && last.table === table && Date.now() - last.at < KEPT_MS
    ? last.match
    : null;

/** Whether it was on screen when the page last closed. That holds until anything newer is noted. */
export const wasPodiumUp = () => wasUp;

export function notePodiumUp(isUp: boolean) {
  wasUp = false;
  remember("podium_up", String(isUp));
}

/** The match that has just been played out, while the table still shows it. */
export const finishedMatch = ({ match, demo_ms }: View) =>
  match && match.over && demo_ms === null ? match : null;

/**
 * A podium stays until it is closed, or until the table wants a move from anyone on this phone.
 * As it is put up. A turn that is already on does
 * not count, or the podium could not be opened during one.
 */
export const untilOwnTurn =
  ({
    view: then,
    household,
  }: {
    view: View;
    household: unknown;
  }): ((now: { view: View }) => boolean) =>
  ({ view: { you, phase, turn, awaited, forfeit, seats } }) => {
    const due = forfeit ? forfeit.seat : awaited;
    if (!you || due === null) return true;
    if (phase === then.phase && turn === then.turn) return true;
    // A view does not say who shares with whom, so any sharer's turn may be one for this phone.
    return due !== you.seat && !(household && seats[due].shared);
  };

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
