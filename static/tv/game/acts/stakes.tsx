// The pile with its count, and what a call would cost wherever that is not simply the pile.

import type { ComponentChildren } from "preact";
import { CardBack } from "../../../common/art/card";
import { Character } from "../../../common/art/character";
import { costsOf, isWholePile, span } from "../../../common/games/turn";
import type { Stakes as AtStake, View } from "../../../common/generated/types";
import { Pile } from "../../../common/table/pile";
import { rich, t, type Key, type Suffix } from "../../../common/text/i18n";

/** Claimed cards count, but lie apart. One back stands for them at first. */
export function Stakes({ view }: { view: View }) {
  const { pile, claim, stakes } = view;
  const isPlain = isWholePile(view);
  return (
    <>
      {stakes && !isPlain && <Costs view={view} stakes={stakes} />}
      <div class="tv-pile">
        <Pile count={claim ? Math.max(1, pile - claim.count) : pile} />
        {claim && view.ready && <Waiting />}
        <PileCount count={pile} text={isPlain ? "table.pile_at_stake" : "table.pile"} />
      </div>
    </>
  );
}

export const PileCount = ({ count, text }: { count: number; text: Key }) => (
  <p class="tv-pile-count">{rich(text, { count: <b class="shout">{count}</b> })}</p>
);

function Costs({ view: { seats, lower_stakes }, stakes }: { view: View; stakes: AtStake }) {
  const any = [stakes, ...lower_stakes];
  const sheltered = lower_stakes.filter(({ caller_takes }) => caller_takes < stakes.caller_takes);
  return (
    <ul class="tv-costs">
      <Cost kind="lie" figure={`+${span(any.map((each) => costsOf(each).lie))}`} />
      {stakes.caller_pays > 0 && (
        <Cost kind="right" figure={`−${span(any.map((each) => each.caller_pays))}`} />
      )}
      <Cost kind="wrong" figure={`+${stakes.caller_takes}`} />
      {sheltered.length > 0 && (
        <Cost kind="cushion" figure={`+${span(sheltered.map((each) => each.caller_takes))}`}>
          {sheltered.slice(0, MOST_FACES).map(({ seat }) => (
            <Character character={seats[seat].character} />
          ))}
        </Cost>
      )}
    </ul>
  );
}

const MOST_FACES = 2;

const Cost = ({
  kind,
  figure,
  children,
}: {
  kind: Suffix<"table.cost">;
  figure: string;
  children?: ComponentChildren;
}) => (
  <li data-kind={kind}>
    <span>
      {t(`table.cost.${kind}`)}
      {children}
    </span>{" "}
    <b class="shout">{figure}</b>
  </li>
);

/** The next play is always the same squared-up packet: how many cards it holds is still a secret. */
const Waiting = () => (
  <div class="tv-next-play" role="img" aria-label={t("table.ready")}>
    <CardBack />
  </div>
);
