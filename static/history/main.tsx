// The history page: the household with its records and past games, one member's card, or a replay.

import "../common/ui/base.css";
import "../common/art/art.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { History, MemberCard } from "../common/generated/types";
import { t, useLanguage } from "../common/text/i18n";
import { classes } from "../common/ui/helpers";
import { startPage } from "../common/ui/start";
import { ignoreDoubledTaps } from "../common/ui/taps";
import { inAddress, linkTo, useLinksInPlace } from "./address";
import { LoadFailed, Masthead, Nothing } from "./frame";
import { Card } from "./card";
import { DeleteHistory } from "./delete";
import { Games } from "./games";
import { Household, Records } from "./household";
import { askEarly, useJson } from "./loading";
import { HowToBeOwner, SaveBackup } from "./owner";
import { moveFocus, moveUpOrDown, useArrows } from "./remote";
import { ReplayPage } from "./replay/replay";
import { returnForTheDeal } from "./way-back";
import "./history.css";
import "./card.css";

function dataUrl() {
  const { game, member } = inAddress();
  if (game) return `games/${game}.json`;
  return member ? `members/${encodeURIComponent(member)}.json` : `history.json${location.search}`;
}

function Page() {
  useLanguage();
  useLinksInPlace();
  const { game, member } = inAddress();
  const opened = game ?? member;
  const Shown = game ? ReplayPage : member ? CardPage : HistoryPage;
  return (
    <div class={classes("frame", game && "is-one-screen")}>
      <Masthead title={t(game ? "replay.title" : member ? "history.household" : "history.title")}>
        {opened && (
          <a class="button" href={`${linkTo("history")}#${encodeURIComponent(opened)}`}>
            {t("history.title")}
          </a>
        )}
      </Masthead>
      <Shown key={opened} url={dataUrl()} />
    </div>
  );
}

function useRemote() {
  useArrows(["ArrowLeft", "ArrowRight"], moveFocus);
  useArrows(["ArrowUp", "ArrowDown"], moveUpOrDown);
}

function HistoryPage({ url: firstUrl }: { url: string }) {
  useRemote();
  const [url, setUrl] = useState(firstUrl);
  const turn = (where: Record<string, number>) => {
    history.replaceState(null, "", linkTo("history", where));
    setUrl(dataUrl());
  };
  const { data: past, failed, reload } = useJson<History>(url);

  // The address names the card or the replay that was last open, so that the page is where it was.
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
          <FurtherDown>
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
          </FurtherDown>
        </div>
      )}
    </main>
  );
}

/** Drawn once the top of the page is on screen, unless the address points into it. */
function FurtherDown({ children }: { children: ComponentChildren }) {
  const [isDue, setDue] = useState(location.hash !== "");
  useLayoutEffect(() => {
    requestAnimationFrame(() => requestAnimationFrame(() => setDue(true)));
  }, []);
  return isDue && children;
}

function CardPage({ url }: { url: string }) {
  useRemote();
  const { data: card, failed, isGone, reload } = useJson<MemberCard>(url);
  return (
    <main>
      {isGone && <Nothing title={t("refusal.no_such_member")} />}
      {failed && !isGone && <LoadFailed retry={reload} />}
      {card && <Card card={card} />}
    </main>
  );
}

ignoreDoubledTaps("a, [aria-expanded]"); // Not all: a replay is stepped through with quick taps.
askEarly(dataUrl());
startPage(<Page />, ["archive", "show"]);
returnForTheDeal();
