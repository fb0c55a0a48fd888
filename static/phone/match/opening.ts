// With no TV to show a title card, a phone says what is different about the game that is dealt.

import { isOpening } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { presetName } from "../../common/text/words";
import { useLayoutEffect } from "preact/hooks";

import type { Phone } from "../types";

export function useOpeningLine({ view, tell }: Phone) {
  const isDue = view.you !== null && view.show.on_phones && isOpening(view);
  useLayoutEffect(() => {
    if (isDue) tell(`${presetName(view)} · ${t(`house.preset.${view.preset || "custom"}`)}`);
  }, [isDue]);
}
