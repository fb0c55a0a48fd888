// The history page: the household, its records and its past games, or else one member's card.
// What it shows is all in its address, so Back and the links from a card or a replay return to it.

import "../common/ui/base.css";
import "../common/art/art.css";
import { useLayoutEffect, useState } from "preact/hooks";
import {
  LoadFailed,
  Masthead,
  askEarly,
  moveFocus,
  useArrows,
  useJson,
} from "../common/archive/frame";
import { linkTo } from "../common/archive/way-back";
import { Character } from "../common/art/character";
import type { History, MemberCard } from "../common/generated/types";
import { t, useLanguage } from "../common/text/i18n";
import { startPage } from "../common/ui/start";
import { Card } from "./card";
import { DeleteHistory } from "./delete";
import { Games } from "./games";
import { Household, Records } from "./household";
import { useLinksInPlace } from "./in-place";
import { HowToBeOwner, SaveBackup } from "./owner";
import { moveUpOrDown } from "./remote";
import "./history.css";
import "./card.css";

const memberInAddress = () => new URLSearchParams(location.search).get("member");
const historyUrl = (query: string) => `history.json${query}`;
const cardUrl = (id: string) => `members/${encodeURIComponent(id)}.json`;

function Page() {
  useLanguage();
  useArrows(["ArrowLeft", "ArrowRight"], moveFocus);
  useArrows(["ArrowUp", "ArrowDown"], moveUpOrDown);
  useLinksInPlace();
  const member = memberInAddress();
  return (
    <>
      <Masthead title={t(member ? "history.household" : "history.title")}>
        {member && (
          <a class="button" href={`${linkTo("history")}#${encodeURIComponent(member)}`}>
            {t("history.title")}
          </a>
        )}
      </Masthead>
      {member ? <CardPage key={member} id={member} /> : <HistoryPage />}
    </>
  );
}

function HistoryPage() {
  const [query, setQuery] = useState(location.search);
  const turn = (where: Record<string, number>) => {
    history.replaceState(null, "", linkTo("history", where));
    setQuery(location.search);
  };
  const { data: past, failed, reload } = useJson<History>(historyUrl(query));

  // A card or a replay names itself in its link back, so that a remote is where it was.
  useLayoutEffect(() => {
    const cameBackFrom = document.getElementById(location.hash.slice(1));
    cameBackFrom?.focus();
  }, [past === null]);

  return (
    <main>
      {failed && <LoadFailed retry={reload} />}
      {past && !past.total && <Nothing title={t("history.empty")} hint={t("history.empty.hint")} />}
      {past && past.total > 0 && (
        <div class="history">
          <Household past={past} showFrom={(players_from: number) => turn({ players_from })} />
          <Records house={past.house} />
          <Games past={past} turnTo={(page: number) => turn({ page })} />
          {past.can_delete ? (
            <div>
              <SaveBackup />
              <DeleteHistory total={past.total} onDeleted={reload} />
            </div>
          ) : (
            <HowToBeOwner />
          )}
        </div>
      )}
    </main>
  );
}

function CardPage({ id }: { id: string }) {
  const { data: card, failed, isGone, reload } = useJson<MemberCard>(cardUrl(id));
  return (
    <main>
      {isGone && <Nothing title={t("refusal.no_such_member")} />}
      {failed && !isGone && <LoadFailed retry={reload} />}
      {card && <Card card={card} />}
    </main>
  );
}

const Nothing = ({ title, hint }: { title: string; hint?: string }) => (
  <div class="notice" role="status">
    <Character character="owl" mood="asleep" />
    <h2 class="shout">{title}</h2>
    {hint && <p>{hint}</p>}
  </div>
);

const firstMember = memberInAddress();
askEarly(firstMember ? cardUrl(firstMember) : historyUrl(location.search));
startPage(<Page />, ["archive"]);
