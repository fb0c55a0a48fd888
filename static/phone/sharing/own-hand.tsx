// The only place where a shared phone draws anyone's cards. They are drawn while this screen is on
// top, and whatever covers or replaces it brings the curtain down for good.

import { useContext, useLayoutEffect } from "preact/hooks";
import type { View } from "../../common/generated/types";
import { Game } from "../game/game";
import { IsUnderSheet } from "../parts/sheet";
import type { Joined } from "../types";
import type { Sharer } from "./shared-phone";

/** In any other phase there is something for the whole room to watch. */
const PRIVATE_PHASES: View["phase"][] = ["play", "challenge"];

interface Props {
  /** Its view has no cards. */
  phone: Joined;
  /** Its holder with their cards, until those have been covered. */
  lifted: Sharer | null;
  onCovered: () => void;
  putAway: () => void;
}

export function OwnHand({ phone, lifted, onCovered, putAway }: Props) {
  const isUnderSheet = useContext(IsUnderSheet);
  const isOnTop = lifted && !isUnderSheet && PRIVATE_PHASES.includes(lifted.view.phase);
  // A sheet is still its holder's, so that they can leave the table from the menu.
  useLayoutEffect(() => {
    if (!isOnTop && !isUnderSheet) putAway();
  });
  if (!isOnTop) return <div class="curtain behind-sheet" />;
  return (
    <Cards phone={{ ...phone, view: lifted.view, before: lifted.before }} onGone={onCovered} />
  );
}

function Cards({ phone, onGone }: { phone: Joined; onGone: () => void }) {
  useLayoutEffect(() => onGone, []);
  return <Game phone={phone} />;
}
