// People's names in sentences. A name is only ever text, isolated from the words round it.

import { colourOf } from "../art/character";
import { rich, type Key, type Values } from "./i18n";

/** The text for `key`, about someone. */
export const about = (key: Key, name: string, values?: Values) =>
  rich(key, { ...values, name: <bdi>{name}</bdi> });

export const Name = ({ player }: { player: { name: string; character: string } }) => (
  <bdi class="player-name" style={{ color: colourOf(player.character) }}>
    {player.name}
  </bdi>
);

export const Names = ({ players }: { players: { name: string; character: string }[] }) =>
  players.map((player, index) => (
    <>
      {index > 0 && ", "}
      <Name player={player} />
    </>
  ));
