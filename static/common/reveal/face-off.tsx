// A call opens with the two of them eye to eye, larger and louder the more there is to lose.

import { Character } from "../art/character";
import type { MoodName } from "../art/moods";
import type { Rules } from "../generated/types";
import type { Stakes } from "../store/call";
import { callWord } from "../text/words";
import { Fit } from "../ui/fit";
import "./face-off.css";

type Someone = { name: string; character: string };

const STAR = Array.from({ length: 28 }, (_, index) => {
  const reach = index % 2 ? 36 : 50 - (index % 3) * 3;
  const angle = (index * Math.PI) / 14;
  return `${reach * Math.cos(angle)},${reach * Math.sin(angle)}`;
}).join(" ");

/** 50 by 15 units. */
export const FaceOff = ({
  caller,
  accused,
  rules,
  stakes,
}: {
  caller: Someone;
  accused: Someone;
  rules: Rules;
  stakes: Stakes;
}) => (
  <div class="table-face-off" data-stakes={stakes}>
    <Rival rival={accused} mood="sly" />
    <Outcry rules={rules} />
    <Rival rival={caller} mood="glaring" />
  </div>
);

/** The call itself, 23 by 15 units times `--size`. */
export const Outcry = ({ rules }: { rules: Rules }) => (
  <div class="table-call">
    <svg viewBox="-52 -52 104 104" preserveAspectRatio="none" aria-hidden="true">
      <polygon points={STAR} />
    </svg>
    <Fit class="shout">{callWord(rules)}</Fit>
  </div>
);

export const Rival = ({ rival, mood }: { rival: Someone; mood: MoodName }) => (
  <div class="table-rival">
    <div class="table-face">
      <Character character={rival.character} mood={mood} />
    </div>
    <p class="table-clipped">
      <bdi>{rival.name}</bdi>
    </p>
  </div>
);
