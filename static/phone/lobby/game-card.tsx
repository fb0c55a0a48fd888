// A game as a card: its picture, its name, a line about it, and how long it takes.

import { GamePicture } from "../../common/art/games";
import type { Preset, View } from "../../common/generated/types";
import { t } from "../../common/text/i18n";
import { rangeText } from "../../common/text/words";
import { Fit } from "../../common/ui/fit";
import { Icon } from "../parts/controls";
import "./game-card.css";

/** Without `onClick` it is only to be read. */
export function GameCard({
  view,
  preset,
  onClick,
  chosen,
  acts,
  off,
}: {
  view: View;
  /** Null for the table's own mix of rules. */
  preset: Preset | null;
  onClick?: () => unknown;
  /** Among several. Without it, a tap leads on to a sheet. */
  chosen?: boolean;
  /** A tap settles the matter, and leads nowhere. */
  acts?: boolean;
  off?: boolean;
}) {
  const name = preset || "custom";
  const range = preset === null || preset === view.preset ? view.range_s : view.ranges_s[preset];
  const opens = onClick && chosen === undefined && !acts;
  const Tag = onClick ? "button" : "div";
  return (
    <Tag
      class="game-card"
      aria-pressed={chosen}
      aria-disabled={off}
      aria-haspopup={opens ? "dialog" : undefined}
      onClick={onClick}
    >
      <GamePicture preset={name} />
      <span class="game-words">
        <Fit as="span" class="shout">
          {t(`preset.${name}`)}
        </Fit>{" "}
        <small>{t(`house.preset.${name}`)}</small>{" "}
        <span class="game-length">
          <Icon name="clock" />
          {rangeText(range)}
        </span>
      </span>
      {opens && <Icon name="onward" />}
      {chosen && <Icon name="tick" />}
    </Tag>
  );
}

const LONG_GAME_S = 40 * 60;

export const LongGame = ({ view }: { view: View }) =>
  view.estimate_s >= LONG_GAME_S && (
    <p class="notice" role="status">
      {t(view.rules.ending === "places" ? "length.places" : "length.long")}
    </p>
  );
