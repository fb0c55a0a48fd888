// A mixed match's next game: who is picking and from what, and then its title card.

import { Character } from "../../common/art/character";
import { GamePicture } from "../../common/art/games";
import type { Match, MatchStanding, Preset, View } from "../../common/generated/types";
import { Handout, useHandout } from "../../common/match/handout";
import { progressText } from "../../common/match/words";
import { isHalted } from "../../common/store/timer";
import { isOpening, pickerOf } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { about } from "../../common/text/names";
import { presetName } from "../../common/text/words";
import { Fit } from "../../common/ui/fit";
import { useRedrawIn } from "../../common/ui/hooks";
import "./title-card.css";

/** At the deal it covers the stage for this long, unless someone plays sooner. */
const OPENING_MS = 4000;

export function NextGame({ view, match }: { view: View; match: Match }) {
  const picker = pickerOf(view);
  if (picker) return <Picking picker={picker} choices={match.choices} />;
  const heading = t(match.final ? "match.final" : "mix.next");
  return <TitleCard key={view.preset} view={view} heading={heading} />;
}

export function Opening({ view }: { view: View }) {
  const leftMs = OPENING_MS - view.phase_ms - (performance.now() - view.receivedAt);
  const isUp = isOpening(view) && !isHalted(view) && leftMs > 0;
  useRedrawIn(isUp ? leftMs : null);
  if (useHandout(view)) {
    return (
      <div class="tv-opening tv-handout">
        <h1 class="shout">{t("match.final")}</h1>
        <Handout view={view} />
      </div>
    );
  }
  if (!isUp) return null;
  const heading = progressText(view.match as Match);
  return (
    <div class="tv-opening">
      <TitleCard view={view} heading={heading} />
    </div>
  );
}

function TitleCard({ view, heading }: { view: View; heading: string }) {
  const preset = view.preset || "custom";
  return (
    <div class="tv-title-card">
      <Fit class="tv-kicker shout">{heading}</Fit>
      <GamePicture preset={preset} />
      <Fit as="h2" class="tv-game-name shout">
        {presetName(view)}
      </Fit>
      <Fit class="tv-game-line">{t(`house.preset.${preset}`)}</Fit>
    </div>
  );
}

const Picking = ({ picker, choices }: { picker: MatchStanding; choices: Preset[] }) => (
  <div class="tv-title-card tv-picking">
    <div class="tv-picker">
      <div class="table-face">
        <Character character={picker.character} mood="sly" />
      </div>
      <Fit as="h2" class="shout">
        {about("mix.picking", picker.name)}
      </Fit>
    </div>
    <ul>
      {choices.map((preset) => (
        <li>
          <GamePicture preset={preset} />
          <Fit class="shout">{t(`preset.${preset}`)}</Fit>
        </li>
      ))}
    </ul>
    <Fit class="tv-perks">{t("mix.why")}</Fit>
  </div>
);
