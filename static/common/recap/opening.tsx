// The recap's first slide: how much lying there was, and who did it.

import { Character } from "../art/character";
import type { Figures, Story } from "../generated/types";
import { t } from "../text/i18n";
import { Name } from "../text/names";
import { classes } from "../ui/helpers";
import { cue, useSounds } from "./cue";

const FIRST_MS = 400;
const ALL_MS = 900;
const ONE_ROW = 6;

export function OpeningSlide({
  story: { players, figures },
  goneMs,
}: {
  story: Story;
  goneMs: number;
}) {
  useSounds([[FIRST_MS, "deal"]], goneMs);
  const rows = Math.ceil(players.length / ONE_ROW);
  const width = `${100 / Math.ceil(players.length / rows)}%`;
  return (
    <div class="recap-opening">
      <h2 class="shout recap-pop">{t("recap.title")}</h2>
      <p class="recap-rise" style={cue(FIRST_MS / 2)}>
        {summary(figures)}
      </p>
      <ul class={classes("recap-lineup", rows > 1 && "is-crowded")}>
        {players.map((player, seat) => (
          <li
            class="recap-rise"
            style={{ width, ...cue(FIRST_MS + (ALL_MS * seat) / players.length) }}
          >
            <Character character={player.character} mood={figures[seat].lies ? "sly" : "cleared"} />
            <Name player={player} />
            <span class="shout">{t("recap.lies", { count: figures[seat].lies })}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function summary(figures: Figures[]) {
  const total = (field: keyof Figures) => figures.reduce((sum, own) => sum + own[field], 0);
  if (!total("plays")) return t("recap.no_plays");
  if (!total("lies")) return t("recap.no_lies");
  const through = total("lies_through");
  const told = t("recap.told", { count: total("lies") });
  return `${told} ${through ? t("recap.through", { count: through }) : t("recap.none_through")}`;
}
