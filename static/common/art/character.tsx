// A masked rascal: one of the animals, in one of the moods, perhaps on a cushion.

import { useMemo } from "preact/hooks";
import { ANIMALS, type Animal } from "./animals";
import { GOLD, PINK, Picture, both, draw, line, oval, patch, solid } from "./drawing";
import { MOODS, mouth, type Mood, type MoodName } from "./moods";

const MASK = [
  solid("M33 -4Q37 -16 46 -16Q45 -6 33 -4Q44 -6 47 3Q38 5 33 -4Z", "#776cd6"),
  solid(both("M0 -7C8 -13 24 -13 35 -9C36 2 29 12 18 12C10 12 6 7 0 6"), "#3b3384"),
  line("M-31 -5Q-29 -8 -24 -8", 1.4, "#776cd6"),
];

export const colourOf = (character: string) => ANIMALS[character].colour;

export function Character({ character, mood = "calm" }: { character: string; mood?: MoodName }) {
  const figure = useMemo(() => drawFigure(ANIMALS[character], MOODS[mood]), [character, mood]);
  return (
    <Picture
      class="character"
      viewBox="-52 -52 104 104"
      data-character={character}
      data-mood={mood}
    >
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

// The cushion that a child or a beginner sits on. It is drawn before their face, in the same box.

const SHAPES = [
  solid(both("M0 20Q26 21 47 15Q43 33 51 50Q26 47 0 53"), PINK),
  line(both("M42 21L36 26M45 46L37 43"), 1.6, "#c9527a"),
  ...[-48, 48].map((x) => solid(oval(x, 15, 3.6), GOLD)),
  ...[-51, 51].map((x) => solid(oval(x, 50, 3.6), GOLD)),
  patch(oval(0, 40, 30, 6), "#e06a92"),
];

export const Cushion = () => (
  <Picture class="character cushion" viewBox="-52 -52 104 104">
    {draw(SHAPES)}
  </Picture>
);
