// A masked rascal: one of the animals, in one of the moods.

import { ANIMALS } from "./animals";
import { both, draw, line, patch, solid } from "./drawing";
import { MOODS, mouth } from "./moods";
import { Picture } from "./picture";
import { useMemo } from "preact/hooks";

import type { Animal } from "./animals";
import type { Mood } from "./moods";

export { CHARACTERS } from "../link/facts";

const MASK = [
  solid("M33 -4Q37 -16 46 -16Q45 -6 33 -4Q44 -6 47 3Q38 5 33 -4Z", "#776cd6"),
  solid(both("M0 -7C8 -13 24 -13 35 -9C36 2 29 12 18 12C10 12 6 7 0 6"), "#3b3384"),
  line("M-31 -5Q-29 -8 -24 -8", 1.4, "#776cd6"),
];

export const colourOf = (character: string) => ANIMALS[character].colour;

export function Character({ character, mood = "calm" }: { character: string; mood?: string }) {
  const figure = useMemo(() => drawFigure(ANIMALS[character], MOODS[mood]), [character, mood]);
  return (
    <Picture class="character" viewBox="-52 -52 104 104" data-mood={mood}>
      {figure}
    </Picture>
  );
}

export function drawFigure(animal: Animal, mood: Mood) {
  const head = both(animal.head);
  const ear = animal.ear && draw(animal.ear, `rotate(${mood.ears} ${animal.earRoot})`);
  const atEyes = `translate(0 ${animal.eyesY}) scale(${animal.eyesSize || 1})`;
  return (
    <>
      <g transform={`rotate(${mood.tilt} 0 10)`}>
        {draw(animal.behind)}
        {ear}
        <g transform="scale(-1 1)">{ear}</g>
        {draw([patch(head, animal.shade)])}
        {draw([patch(head, animal.colour)], "translate(-1.2 -1) scale(.92)")}
        {draw(animal.markings)}
        {draw([line(head)])}
        {draw([...MASK, line(mood.brows, 2.6), ...mood.eyes], atEyes)}
        {draw(animal.muzzle)}
        {draw(mouth(animal, mood.lips), `translate(0 ${animal.mouthY})`)}
        {draw(animal.front)}
        {draw(mood.hat, `translate(0 ${animal.eyesY * 0.8})`)}
      </g>
      {draw(mood.props)}
    </>
  );
}
