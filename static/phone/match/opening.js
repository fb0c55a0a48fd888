// With no TV to show a title card, a phone says what is different about the game that is dealt.

import { isOpening } from "../../common/games/mix.js";
import { t } from "../../common/text/i18n.js";
import { presetName } from "../../common/text/words.js";
import { useLayoutEffect } from "../../common/ui/preact.js";

/** @import { Phone } from "../phone" */

/** @param {Phone} phone */
export function useOpeningLine({ view, tell }) {
  const isDue = view.you !== null && view.show.on_phones && isOpening(view);
  useLayoutEffect(() => {
    if (isDue) tell(`${presetName(view)} · ${t(`house.preset.${view.preset || "custom"}`)}`);
  }, [isDue]);
}
