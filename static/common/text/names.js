// People's names in sentences. A name is only ever text, isolated from the words round it.

import { colourOf } from "../art/character.js";
import { html } from "../ui/preact.js";
import { rich } from "./i18n.js";

/**
 * The text for `key`, about someone.
 * @param {string} key
 * @param {string} name
 * @param {Record<string, unknown>} [values]
 */
export const about = (key, name, values) =>
  rich(key, { ...values, name: html`<bdi>${name}</bdi>` });

/** @param {{player: {name: string, character: string}}} props */
export const Name = ({ player }) =>
  html`<bdi class="player-name" style=${{ color: colourOf(player.character) }}>${player.name}</bdi>`;

/** @param {{players: {name: string, character: string}[]}} props */
export const Names = ({ players }) =>
  players.map((player, index) => html`${index > 0 && ", "}<${Name} player=${player} />`);
