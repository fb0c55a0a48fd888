// A player's name in their colour, safe in any script.

import { colourOf } from "../art/character.js";
import { html } from "../ui/preact.js";

/** @param {{player: {name: string, character: string}}} props */
export const Name = ({ player }) =>
  html`<bdi class="player-name" style=${{ color: colourOf(player.character) }}>${player.name}</bdi>`;

/** @param {{players: {name: string, character: string}[]}} props */
export const Names = ({ players }) =>
  players.map((player, index) => html`${index > 0 && ", "}<${Name} player=${player} />`);
