// What just happened, in one line over the headline. It stays for the whole of the next turn, so a
// pickup is told however short its reveal was, and whatever timer is running.

import { Character } from "../../../common/art/character";
import { justDealt, justOut, justRetired } from "../../../common/store/beat";
import { pastText, subjectOf } from "../past";
import { language, t } from "../../../common/text/i18n";
import { about } from "../../../common/text/names";
import { Fit } from "../../../common/ui/fit";
import { useMemo } from "preact/hooks";

import type { Seat } from "../../../common/link/view";
import type { Show } from "../../show";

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

function newsOf(show: Show): { seat?: Seat; text: unknown } | null {
  const { seats, recent, game_number, claim } = show.view;
  const [out, retired, past] = [justOut(show), justRetired(show), recent[recent.length - 1]];
  if (out) return { seat: out, text: about("table.news.out", out.name, { place: out.place }) };
  if (retired) return { text: t("table.news.retired", { count: retired }) };
  if (past) return { seat: seats[subjectOf(past)], text: pastText(past, seats) };
  return justDealt(show) && game_number === 1 && !claim ? { text: t("table.news.dealt") } : null;
}
