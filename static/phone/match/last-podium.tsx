// The latest match that this phone has seen played out. The table drops a match as soon as its
// host moves on, so the phone stores it, and decides how long its podium stays up.

import { useLayoutEffect } from "preact/hooks";
import type { Match, View } from "../../common/generated/types";
import { assets } from "../../common/page";
import { t } from "../../common/text/i18n";
import { recall, remember } from "../../common/ui/storage";
import { useDevice } from "../device/device";
import { Item } from "../parts/controls";
import type { Joined, Phone } from "../types";

/** A podium is tonight's for this long. */
const KEPT_MS = 3 * 60 * 60 * 1000;

/** `assets` names the release, and another's match may have another shape. */
let last = null as { assets: string; table: string; at: number; match: Match } | null;
try {
  last = JSON.parse(recall("podium") || "null") as typeof last;
} catch {
  // There is then no podium to go back to.
}
let wasUp = recall("podium_up") === "true";

function storePodium({ table }: View, match: Match) {
  last = { assets, table, at: Date.now(), match };
  remember("podium", JSON.stringify(last));
}

const lastPodium = ({ table }: View) =>
  last?.assets === assets && last.table === table && Date.now() - last.at < KEPT_MS
    ? last.match
    : null;

/** Whether it was on screen when the page last closed. That holds until anything newer is noted. */
const wasPodiumUp = () => wasUp;

function notePodiumUp(isUp: boolean) {
  wasUp = false;
  remember("podium_up", String(isUp));
}

/** The match that has just been played out, while the table still shows it. */
export const finishedMatch = ({ match, demo_ms }: View) =>
  match?.over && demo_ms === null ? match : null;

/**
 * A podium stays until it is closed, or until the table wants a move from anyone on this phone.
 * A turn that is already on as it goes up does not count, or it could not be opened during one.
 */
const untilOwnTurn = (then: View) => (everyone: { view: View }[]) =>
  everyone.every(({ view: { you, phase, turn, awaited, forfeit } }) => {
    const due = forfeit ? forfeit.seat : awaited;
    return due === null || due !== you?.seat || (phase === then.phase && turn === then.turn);
  });

/**
 * Once a match is over, a guest's phone keeps its podium up.
 * The host's moves on with the table, since it is their tap that moves it.
 */
export function useKeptPodium({ view }: Joined) {
  const { keep } = useDevice().podium;
  const podium = finishedMatch(view);
  useLayoutEffect(() => {
    if (!podium) return;
    storePodium(view, podium);

    if (!view.you.host) keep(podium, untilOwnTurn(view));
  }, [podium && view.game]);
}

/** A podium that was up comes back after a reload, though the table has long dropped its match. */
export function usePodiumAfterReload({ view }: Phone) {
  const { kept, keep } = useDevice().podium;
  const isUp = kept !== null;
  const hasJoined = view.you !== null;
  useLayoutEffect(() => {
    if (!hasJoined) return;
    const podium = wasPodiumUp() && !finishedMatch(view) && lastPodium(view);
    notePodiumUp(isUp);
    // As if it had been up since the match ended, so it gives way to a turn that is already on.
    const stays = untilOwnTurn({ ...view, phase: "over" });
    if (podium) keep(podium, stays);
  }, [isUp, hasJoined]);
}

/** The menu's way back, for someone whose podium was closed or made way for their turn. */
export function PodiumAgain({ phone }: { phone: Joined }) {
  const { view } = phone;
  const { kept, keep } = useDevice().podium;
  const podium = lastPodium(view);
  if (!podium || kept || finishedMatch(view)) return null;
  const show = () => keep(podium, untilOwnTurn(view));
  return <Item icon="podium" label={t("podium.again")} onClick={show} />;
}
