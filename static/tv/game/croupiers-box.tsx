// The croupier in his box, and the band beside him, which goes to the most pressing thing to say.

import type { ComponentChildren } from "preact";
import { Croupier, type LookName } from "../../common/art/croupier";
import type { Remark, View } from "../../common/generated/types";
import { finalRule, leaderLine, progressText, timeLeftText } from "../../common/match/words";
import { MAIN_TABLE } from "../../common/page";
import { Caption, remarkText } from "../../common/table/caption";
import { ReactionOf } from "../../common/table/reactions";
import { t } from "../../common/text/i18n";
import { presetName } from "../../common/text/words";
import { Fit } from "../../common/ui/fit";
import { classes, keysOf } from "../../common/ui/helpers";
import { requestOf, troubleOf } from "../notices";
import type { Show } from "../types";
import "./top.css";

/** About as many letters as a voice gets through while his jaw says one phrase. */
const LETTERS_A_PHRASE = 17;

/** The topics that he does not take drily. */
const FEELINGS = {
  doubtful: ["big_claim", "last_play", "last_card", "crowded", "caught_again", "impossible"],
  astonished: ["huge_pile", "big_pickup", "bold_lie", "foiled", "comeback"],
  fond: ["deal", "rematch", "payback", "paid", "sharp", "honest", "revenge", "final"],
};

/** His mood while he has nothing to say. */
export function CroupiersBox({ show, mood }: { show: Show; mood?: LookName }) {
  const { view, caption } = show;
  const trouble = troubleOf(show);
  // A request goes before a pause, since answering it may be what ends the pause.
  const request = show.online && requestOf(show);
  const remark = !trouble && !request && caption;
  const his = remark && remark.speaker === null && remark;
  const phrases = his && Math.ceil(remarkText(his).length / LETTERS_A_PHRASE);
  const notice =
    request ||
    (trouble && <Halt {...trouble} />) ||
    (remark && <Caption remark={remark} view={view} />);

  return (
    <>
      <div class="tv-box" style={phrases ? { "--phrases": String(phrases) } : undefined}>
        <Croupier
          key={his ? his.id : 0}
          mood={trouble ? "dozing" : his ? feelingOf(his) : mood}
          speaking={Boolean(his)}
        />
        <ReactionOf seat={null} />
      </div>
      <header class={classes("tv-band", his && "tv-his-words")}>
        <Programme view={view} covered={Boolean(notice)} />
        {notice}
      </header>
    </>
  );
}

const feelingOf = ({ key }: Remark) =>
  keysOf(FEELINGS).find((mood) => FEELINGS[mood].includes(key.split(".")[1]));

const Halt = ({ title, detail }: { title: string; detail: ComponentChildren }) => (
  <div class="tv-halt">
    <Fit as="h2" class="shout">
      {title}
    </Fit>
    <Fit>{detail}</Fit>
  </div>
);

/** Which game this is, and what is special about it. */
function Programme({ view, covered }: { view: View; covered: boolean }) {
  const { match, watchers, guesses } = view;
  const racesTheClock = match?.final && match.minutes !== null && !view.last_lap;
  const parts = [
    presetName(view),
    match ? progressText(match) : t("tv.game", { number: view.game_number }),
    racesTheClock && timeLeftText(match),
    view.table !== MAIN_TABLE && view.table,
    watchers.length > 0 && t("tv.watching", { count: watchers.length }),
  ];
  const banner = guesses && view.phase === "reveal" ? votes(guesses) : bannerOf(view);
  return (
    <div class={classes("tv-programme", covered && "for-readers")}>
      <h1 class="table-clipped">{parts.filter(Boolean).join(" · ")}</h1>
      {banner && <Fit class="tv-banner">{banner}</Fit>}
    </div>
  );
}

/** What the audience thought. */
const votes = (guesses: { lie: number; truth: number }) =>
  (["lie", "truth"] as const).map((side) => (
    <span class={`tv-vote tv-vote-${side}`}>
      {t(`tv.votes.${side}`)} {guesses[side]}
    </span>
  ));

function bannerOf({ match, last_lap, taught, claim, recent, phase }: View) {
  const final = match?.final && match;
  // Who would be champion is about to change, and must not tell how.
  if (phase === "reveal" || phase === "forfeit") return null;
  if (last_lap)
    return final ? [t("table.last_lap.brief"), " ", leaderLine(final)] : t("table.last_lap");
  if (final)
    return !final.decisive_final && (claim || recent.length)
      ? leaderLine(final)
      : `${t("match.final")}: ${finalRule(final)}`;
  return taught && t("table.taught");
}
