// The ranks that may be claimed, where there is a choice. One tap overrules what the pick proposes.

import { t } from "../../common/text/i18n";
import { rankMark, rankPlural } from "../../common/text/words";

import type { Choice } from "./choice";

export const RankKeys = ({ choice: { ranks, rank, chooseRank } }: { choice: Choice }) => (
  <div class="ranks" role="group" aria-label={t("ranks.choose")}>
    {ranks.map((each) => (
      <button
        key={each}
        class="shout"
        data-rank={each}
        aria-label={`${rankMark(each)}, ${rankPlural(each)}`}
        aria-pressed={each === rank}
        onClick={() => chooseRank(each)}
      >
        {rankMark(each)}
      </button>
    ))}
  </div>
);
