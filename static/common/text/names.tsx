// People's names in sentences. A name is only ever text, isolated from the words round it.

import { colourOf } from "../art/character";
import type { View } from "../generated/types";
import { rich, t, type Key, type Phrase, type Prefix, type Values } from "./i18n";

/** The text for `key`, about someone. */
export const about = (key: Key, name: string, values?: Values) =>
  rich(key, { ...values, name: <bdi>{name}</bdi> });

/** Someone who has been forgotten has no name in past games. */
export const Name = ({ player }: { player: { name: string; character: string } }) => (
  <bdi class="player-name" style={{ color: colourOf(player.character) }}>
    {player.name || t("household.nameless")}
  </bdi>
);

export const Names = ({ players }: { players: { name: string; character: string }[] }) =>
  players.map((player, index) => (
    <>
      {index > 0 && ", "}
      <Name player={player} />
    </>
  ));

/** A phrase about a seat, in the second person if that is the reader's. */
export const aboutSeat = (
  view: View,
  seat: number,
  you: number | null,
  key: Prefix<"you"> & Key,
  values?: Values,
): Phrase =>
  seat === you ? [`${key}.you`, values] : [key, { ...values, name: view.seats[seat].name }];

/** A phrase in words, with each name isolated, so that no script can reorder the rest. */
export const named = ([key, values = {}]: Phrase) =>
  rich(key, { ...values, name: <bdi>{values.name}</bdi>, caller: <bdi>{values.caller}</bdi> });

/** One flat list, because Preact throws when lists of text inside lists change their shape. */
export const sentences = (phrases: Phrase[], between = " ") =>
  phrases.reduce<ReturnType<typeof named>>(
    (parts, phrase, index) => [...parts, index > 0 ? between : "", ...named(phrase)],
    [],
  );

/** A name that may be cut short. Where another starts alike, the cut spares the part that differs. */
export function CutName({ name, among }: { name: string; among: string[] }) {
  const letters = Array.from(name);
  const shared = (other: string) => {
    const theirs = Array.from(other);
    return [...letters, ""].findIndex((letter, index) => letter !== theirs[index]);
  };
  const alike = Math.max(0, ...among.filter((other) => other !== name).map(shared));
  if (alike < ALIKE_LETTERS) return <bdi>{name}</bdi>;
  const at = Math.min(alike, letters.length - 2);
  return (
    <bdi class="cut-name">
      <span>{letters.slice(0, at).join("")}</span>
      <span>{letters.slice(at).join("")}</span>
    </bdi>
  );
}

const ALIKE_LETTERS = 4;
