// What came of a play, in the words and faces that the recap and the replay share.

import { t } from "../text/i18n";

export type Verdict = "through" | "caught" | "true" | "lie";

export const Stamp = ({ verdict, style }: { verdict: Verdict; style?: object }) => (
  <p class="verdict-stamp shout" style={style}>
    {t(`recap.stamp.${verdict}`)}
  </p>
);

export const lieReason = (forced: boolean) => t(forced ? "recap.forced" : "recap.chosen");
