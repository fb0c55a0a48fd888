// What would shorten a game that is going to be long.

import { t } from "../../common/text/i18n";

import type { View } from "../../common/link/view";

const LONG_GAME_S = 40 * 60;

export const LongGame = ({ view }: { view: View }) =>
  view.estimate_s >= LONG_GAME_S && (
    <p class="notice" role="status">
      {t(view.rules.ending === "places" ? "length.places" : "length.long")}
    </p>
  );
