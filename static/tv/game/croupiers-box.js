// The croupier in his box, and the band beside him, which goes to the most pressing thing to say.

import { Croupier } from "../../common/art/croupier.js";
import { MAIN_TABLE } from "../../common/link/page.js";
import { leaderLine, progressText, timeLeftText } from "../../common/match/words.js";
import { Caption, remarkText } from "../../common/show/caption.js";
import { ReactionOf } from "../../common/show/reactions.js";
import { t } from "../../common/text/i18n.js";
import { presetName } from "../../common/text/words.js";
import { Fit } from "../../common/ui/fit.js";
import { classes, html } from "../../common/ui/preact.js";
import { requestOf, troubleOf } from "../notices.js";

/** @import { Remark, View } from "../../common/link/view" */
/** @import { Show } from "../show" */

/** About as many letters as a voice gets through while his jaw says one phrase. */
const LETTERS_A_PHRASE = 17;

/** @type {Record<string, string[]>} The topics that he does not take drily. */
const FEELINGS = {
  doubtful: ["big_claim", "last_play", "last_card", "crowded", "caught_again", "impossible"],
  astonished: ["huge_pile", "big_pickup", "bold_lie", "foiled", "comeback"],
  fond: ["deal", "rematch", "payback", "paid", "sharp", "honest", "revenge", "final"],
};

/** @param {{show: Show, mood?: string}} props His mood while he has nothing to say. */
export function CroupiersBox({ show, mood }) {
  const { view, caption } = show;
  const trouble = troubleOf(show);
  // A request goes before a pause, since answering it may be what ends the pause.
  const request = show.online && requestOf(show);
  const remark = !trouble && !request && caption;
  const his = remark && remark.speaker === null && remark;
  const phrases = his && Math.ceil(remarkText(his).length / LETTERS_A_PHRASE);
  const notice =
    request ||
    (trouble && html`<${Halt} ...${trouble} />`) ||
    (remark && html`<${Caption} remark=${remark} view=${view} />`);

  return html`<div class="tv-box" style=${phrases ? { "--phrases": String(phrases) } : null}>
      <${Croupier}
        key=${his ? his.id : 0}
        mood=${trouble ? "dozing" : his ? feelingOf(his) : mood}
        speaking=${Boolean(his)}
      />
      <${ReactionOf} seat=${null} />
    </div>
    <header class=${classes("tv-band", his && "tv-his-words")}>
      <${Programme} view=${view} covered=${Boolean(notice)} />
      ${notice}
    </header>`;
}

/** @param {Remark} remark */
const feelingOf = ({ key }) =>
  Object.keys(FEELINGS).find((mood) => FEELINGS[mood].includes(key.split(".")[1]));

/** @param {{title: string, detail: unknown}} props */
const Halt = ({ title, detail }) => html`<div class="tv-halt">
  <${Fit} as="h2" class="shout">${title}<//>
  <${Fit}>${detail}<//>
</div>`;

/** @param {{view: View, covered: boolean}} props Which game this is, and what is special about it. */
function Programme({ view, covered }) {
  const { match, audience, guesses } = view;
  const racesTheClock = match && match.final && match.minutes !== null && !view.last_lap;
  const parts = [
    presetName(view),
    match ? progressText(match) : t("tv.game", { number: view.game_number }),
    racesTheClock && timeLeftText(match),
    view.table !== MAIN_TABLE && view.table,
    audience.count > 0 && t("tv.watching", { count: audience.count }),
  ];
  const banner = guesses && view.phase === "reveal" ? votes(guesses) : bannerOf(view);
  return html`<div class=${classes("tv-programme", covered && "for-readers")}>
    <h1 class="table-clipped">${parts.filter(Boolean).join(" · ")}</h1>
    ${banner && html`<${Fit} class="tv-banner">${banner}<//>`}
  </div>`;
}

/** @param {{lie: number, truth: number}} guesses What the audience thought. */
const votes = (guesses) =>
  /** @type {const} */ (["lie", "truth"]).map(
    (side) =>
      html`<span class="tv-vote tv-vote-${side}">${t(`tv.votes.${side}`)} ${guesses[side]}</span>`,
  );

/** @param {View} view */
function bannerOf({ match, last_lap, taught, claim, recent, phase }) {
  const final = match && match.final && match;
  // Who would be champion is about to change, and must not tell how.
  if (phase === "reveal" || phase === "forfeit") return null;
  if (last_lap)
    return final ? [t("table.last_lap.brief"), " ", leaderLine(final)] : t("table.last_lap");
  if (final) return claim || recent.length ? leaderLine(final) : t("match.final_on");
  return taught && t("table.taught");
}
