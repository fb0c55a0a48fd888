// The awards of a whole match, and a line for everyone who played in it.

import { Character } from "../art/character.js";
import { Name } from "../text/names.js";
import { html } from "../ui/preact.js";
import { awardText, lineText } from "./words.js";

/** @import { Line, Match, MatchAward, MatchStanding } from "../link/view" */

const FEW = 2;
const EACH_MS = 350;
const MOODS = {
  best_lie: "sly",
  feud: "glaring",
  spotter: "cleared",
  biggest_pickup: "caught",
  comeback: "winning",
  escapes: "cleared",
};

/** @param {number} index */
const inTurn = (index) => ({ animationDelay: `${index * EACH_MS}ms` });

/** @param {{match: Match}} props */
export const Awards = ({
  match,
}) => html`<ul class="match-cards match-awards" data-few=${match.awards.length <= FEW}>
  ${match.awards.map((award, index) => html`<${Award} ...${{ award, match, index }} />`)}
</ul>`;

/** @param {{award: MatchAward, match: Match, index: number}} props */
function Award({ award, match, index }) {
  const { title, why } = awardText(award);
  const rival = match.standings.find(({ name }) => name === award.other);
  const winners = [
    { name: award.name, character: award.character || "owl" },
    ...(rival ? [rival] : []),
  ];
  return html`<li style=${inTurn(index)}>
    <div class="match-faces">
      ${winners.map(({ character }) => html`<${Character} character=${character} mood=${MOODS[award.kind]} />`)}
    </div>
    <div class="match-words">
      <h3 class="shout">${title}</h3>
      ${winners.map((player) => html`<p class="table-clipped"><${Name} player=${player} /></p>`)}
      <p>${why}</p>
    </div>
  </li>`;
}

/** @param {{rows: MatchStanding[]}} props */
export const Lines = ({ rows }) => html`<ul class="match-cards match-lines">
  ${rows.map((row, index) => {
    const { title, why } = lineText(/** @type {Line} */ (row.line));
    return html`<li key=${row.id} style=${inTurn(index)}>
      <div class="match-faces"><${Character} character=${row.character} mood="sly" /></div>
      <div class="match-words">
        <p class="table-clipped"><${Name} player=${row} /></p>
        <h3 class="shout">${title}</h3>
        <p>${why}</p>
      </div>
    </li>`;
  })}
</ul>`;
