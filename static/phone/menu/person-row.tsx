// One line in a list of people: a face, a name, and a few words about them.

import { Character, colourOf } from "../../common/art/character";

export const PersonRow = ({
  person: { name, character, online },
  about,
  mood,
  children,
}: {
  person: { name: string; character?: string; online?: boolean };
  about: unknown[];
  mood?: string;
  children?: unknown;
}) => (
  <li class="row person">
    {character && (
      <Character character={character} mood={mood || (online === false ? "asleep" : "calm")} />
    )}
    <p class="grows">
      <bdi style={{ color: character && colourOf(character) }}>{name}</bdi>
      <small>{about.filter(Boolean).join(" · ")}</small>
    </p>
    {children}
  </li>
);
