// The recap's last slide: the awards, each with the number that earned it.

import { Character } from "../art/character";
import type { MoodName } from "../art/moods";
import type { Story } from "../generated/types";
import { keyIn, t } from "../text/i18n";
import { Name } from "../text/names";
import { cue, useSounds } from "./cue";

/** As many as a room can read in the time. Any others appear on their winners' phones. */
const SHOWN = 6;
const FIRST_MS = 300;
const EACH_MS = 550;

const MOODS: Record<string, MoodName> = {
  smoothest: "sly",
  sharpest: "delighted",
  brazen: "sly",
  saint: "cleared",
  reluctant: "calm",
  jumpy: "caught",
  open_book: "caught",
  spotless: "cleared",
  charmed: "cleared",
  baker: "sly",
  unlucky: "caught",
  avenger: "delighted",
  smuggler: "sly",
  collector: "caught",
  framed: "cleared",
  trusting: "asleep",
};

const shownAt = (index: number) => FIRST_MS + index * EACH_MS;

export function AwardsSlide({
  story: { players, awards },
  goneMs,
}: {
  story: Story;
  goneMs: number;
}) {
  const shown = awards.slice(0, SHOWN);
  useSounds(
    shown.map((_, index) => [shownAt(index), "join"]),
    goneMs,
  );
  return (
    <>
      <div class="recap-head">
        <h2 class="shout">{t("recap.awards")}</h2>
        <p>{t("recap.on_phones")}</p>
      </div>
      <ul class="recap-awards">
        {shown.map(({ kind, seat, count, of }, index) => (
          <li class="recap-pop" style={cue(shownAt(index))}>
            <h3 class="shout">{t(keyIn("award", kind))}</h3>
            <Character character={players[seat].character} mood={MOODS[kind]} />
            <div>
              <Name player={players[seat]} />
              <p>{t(keyIn("award", `${kind}.for`), { count, of })}</p>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
