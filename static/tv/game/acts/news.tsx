// What just happened, in one line over the headline. It stays for the whole of the next turn, so a
// pickup is told however short its reveal was.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Character } from "../../../common/art/character";
import { narrate } from "../../../common/games/narrate";
import { subjectOf } from "../../../common/games/turn";
import type { Seat } from "../../../common/generated/types";
import { justDealt, justOut, justRetired } from "../../../common/store/beat";
import { language, t } from "../../../common/text/i18n";
import { about, named } from "../../../common/text/names";
import { Fit } from "../../../common/ui/fit";
import type { Show } from "../../types";

/** Mounted once a turn. Only word of the deal goes at a claim. */
export const News = ({ show }: { show: Show }) =>
  useMemo(() => {
    const news = newsOf(show);
    return (
      news && (
        <div class="tv-news">
          {news.seat && <Character character={news.seat.character} />}
          <Fit>{news.text}</Fit>
        </div>
      )
    );
  }, [language(), show.view.claim !== null && show.view.recent.length === 0]);

function newsOf(show: Show): { seat?: Seat; text: ComponentChildren } | null {
  const { seats, recent, game_number, claim } = show.view;
  const [out, retired, past] = [justOut(show), justRetired(show), recent[recent.length - 1]];
  if (out) return { seat: out, text: about("table.news.out", out.name, { place: out.place }) };
  if (retired) return { text: t("table.news.retired", { count: retired }) };
  if (past) return { seat: seats[subjectOf(past)], text: named(narrate(show.view, past).news) };
  return justDealt(show) && game_number === 1 && !claim ? { text: t("table.news.dealt") } : null;
}
