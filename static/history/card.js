// One member's card: their wins, their poker face, their rivals and their bests.

import { linkTo } from "../common/archive/way-back.js";
import { Character } from "../common/art/character.js";
import { RECORD_KINDS, featText } from "../common/house/records.js";
import { t } from "../common/text/i18n.js";
import { Name } from "../common/text/names.js";
import { classes, html } from "../common/ui/preact.js";
import { ForgetMember } from "./delete.js";
import { gamesText } from "./games.js";
import { isChampion, isSame } from "./household.js";
import { Portrait } from "./portrait.js";
import { Share } from "./share.js";
import { Tells } from "./tells.js";

/** @import { MemberCard, Rival } from "../common/link/history" */

/** @param {{card: MemberCard, headers: HeadersInit}} props */
export function Card({ card, headers }) {
  const crowned = isChampion(card.house, card);
  const tally = [
    gamesText(card.games),
    card.wins > 0 && t("wins", { count: card.wins }),
    card.titles > 0 && t("member.titles", { count: card.titles }),
  ];
  const leave = () => location.replace(linkTo("/history"));
  return html`<article class="member-card">
    <header>
      <${Portrait} member=${card} crowned=${crowned} />
      <div>
        <h2 class="shout"><${Name} player=${card} /></h2>
        ${crowned && html`<p class="is-gold">${t("household.champion")}</p>`}
        <p>${tally.filter(Boolean).join("\u00a0· ")}</p>
      </div>
    </header>
    <div class="card-panels">
      <${Wins} card=${card} />
      <${PokerFace} card=${card} />
      <${Rivals} title=${t("member.catches")} rivals=${card.catches} mood="caught" />
      <${Rivals} title=${t("member.caught_by")} rivals=${card.caught_by} mood="glaring" />
    </div>
    <${Bests} card=${card} />
    <${Tells} tells=${card.tells} />
    ${card.can_delete && html`<${ForgetMember} member=${card} headers=${headers} onDeleted=${leave} />`}
  </article>`;
}

/** @param {{title: string, children: unknown}} props */
const Panel = ({ title, children }) => html`<section class="card-panel">
  <h3 class="shout">${title}</h3>
  ${children}
</section>`;

/** @param {{card: MemberCard}} props A mixed match has titles, and no games of its own. */
function Wins({ card }) {
  const mostPlayedFirst = [...card.by_game].sort((one, other) => other.games - one.games);
  return html`<${Panel} title=${t("member.wins")}>
    ${mostPlayedFirst.map(
      ({ game, games, wins, titles }) => html`<${Share} count=${wins} of=${games} colour="gold">
        ${game === "mixed" ? t("member.mixed") : t(`preset.${game}`)}
        ${titles > 0 && html`${" "}<span class="card-titles">${t("member.titles", { count: titles })}</span>`}
      <//>`,
    )}
    ${card.by_game.length === 0 && html`<p class="is-quiet">${t("member.nothing")}</p>`}
  <//>`;
}

/** @param {{card: MemberCard}} props */
function PokerFace({ card }) {
  const shares = [
    { label: t("member.lies"), count: card.lies, of: card.plays, colour: "red" },
    { label: t("member.through"), count: card.lies_through, of: card.lies, colour: "violet" },
    {
      label: t("member.right"),
      count: card.challenges_right,
      of: card.challenges,
      colour: "green",
    },
  ].filter(({ of }) => of > 0);
  return html`<${Panel} title=${t("member.poker_face")}>
    ${shares.map(({ label, ...share }) => html`<${Share} ...${share}>${label}<//>`)}
    ${shares.length === 0 && html`<p class="is-quiet">${t("member.nothing")}</p>`}
  <//>`;
}

/** @param {{title: string, rivals: Rival[], mood: string}} props */
const Rivals = ({ title, rivals, mood }) => html`<${Panel} title=${title}>
  ${rivals.length === 0 && html`<p class="is-quiet">${t("member.nobody")}</p>`}
  <ol class="rivals">
    ${rivals.map(
      (rival) => html`<li>
        <${Character} character=${rival.character} mood=${mood} />
        <${Name} player=${rival} />
        <small>${t("member.times", { count: rival.count })}</small>
      </li>`,
    )}
  </ol>
<//>`;

/** @param {{card: MemberCard}} props */
function Bests({ card }) {
  const kinds = RECORD_KINDS.filter((kind) => kind in card.bests);
  const held = card.house.records.filter((record) => isSame(record, card));
  if (kinds.length === 0) return null;
  return html`<section class="card-wide">
    <h3 class="shout">${t("member.bests")}</h3>
    <ul class="tiles">
      ${kinds.map((kind) => {
        const isRecord = held.some((record) => record.kind === kind);
        return html`<li class=${classes("best", isRecord && "is-record")}>
          <h4>${t(`record.${kind}`)}</h4>
          <p>${featText(kind, card.bests[kind])}</p>
          ${isRecord && html`<p class="is-gold">${t("member.record")}</p>`}
        </li>`;
      })}
    </ul>
  </section>`;
}
