// The opening of a mixed match's final: everyone's points, and the dishes that they bought.

import { useState } from "preact/hooks";
import { Character, colourOf } from "../art/character";
import { Dish, Pie } from "../art/dishes";
import type { View } from "../generated/types";
import { isHalted } from "../store/timer";
import { t } from "../text/i18n";
import { Fit } from "../ui/fit";
import { useRedrawIn } from "../ui/hooks";
import { standingsOf } from "./words";
import "./handout.css";

/** The share of the opening in which the dishes arrive. The rest is for looking at them. */
const SERVING = 0.5;

const goneOf = (view: View) => view.phase_ms + performance.now() - view.receivedAt;

/** Whether it is on. The caller is drawn again as it ends. */
export function useHandout(view: View) {
  const leftMs = (view.showdown?.handout_ms ?? 0) - goneOf(view);
  const isOn = leftMs > 0 && !isHalted(view);
  useRedrawIn(isOn ? leftMs : null);
  return isOn;
}

export function Handout({ view }: { view: View }) {
  const { match, seats, showdown } = view;
  const [firstSeenAt] = useState(() => goneOf(view));
  if (!match || !showdown) return null;
  const rows = seats
    .map((seat) => ({ ...seat, points: standingsOf(match, [seat.id])[0]?.points ?? 0 }))
    .sort((one, other) => other.points - one.points);
  const eachMs = (showdown.handout_ms * SERVING) / showdown.dishes.reduce((sum, n) => sum + n);
  let served = 0;
  const arriving = () => ({ animationDelay: `${++served * eachMs - firstSeenAt}ms` });
  return (
    <section class="handout" data-many={rows.length > 4}>
      <Fit as="h2" class="shout">
        {t(rows.length === 2 ? "match.final_duel" : "match.final_decides")}
      </Fit>
      <ol>
        {rows.map(({ id, name, character, points, dishes, pies }) => (
          <li key={id}>
            <Character character={character} mood={pies ? "pied" : "sly"} />
            <p class="handout-who">
              <bdi class="table-clipped" style={{ color: colourOf(character) }}>
                {name}
              </bdi>
              <small>{t("match.points", { count: points })}</small>
            </p>
            <p
              class="handout-dishes"
              role="img"
              aria-label={t("showdown.dishes", { count: dishes.length })}
            >
              {dishes.map(() => (
                <span style={arriving()}>
                  <Dish />
                </span>
              ))}
              {pies > 0 && (
                <span>
                  <Pie />
                </span>
              )}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
