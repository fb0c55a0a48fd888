// The pile with its count, and what a call would cost wherever that is not simply the pile.

import { CardBack } from "../../../common/art/card";
import { Character } from "../../../common/art/character";
import { costsOf, isWholePile, span } from "../../../common/games/turn";
import type { Stakes as AtStake, View } from "../../../common/generated/types";
import { Pile } from "../../../common/table/pile";
import { rich, t, type Key } from "../../../common/text/i18n";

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
  const signed = (sign: string, count: number | string) => (
    <b class="shout">{count === 0 ? 0 : `${sign}${count}`}</b>
  );
  /** The usual figure, and then the faces of any callers for whom it is lower, with theirs. */
  const forCallers = (sign: string, field: "caller_pays" | "caller_takes") => {
    const others = lower_stakes.filter((each) => each[field] < stakes[field]);
    const figures = others.map((each) => each[field]);
    return (
      <span>
        {signed(sign, stakes[field])}
        {others.slice(0, MOST_FACES).map(({ seat }) => (
          <Character character={seats[seat].character} />
        ))}
        {others.length > MOST_FACES && "…"}
        {others.length > 0 && signed(sign, Math.max(...figures) && span(figures))}
      </span>
    );
  };
  return (
    <ul class="tv-costs">
      <li data-kind="lie">
        {t("table.cost.lie")}{" "}
        {signed("+", span([stakes, ...lower_stakes].map((each) => costsOf(each).lie)))}
      </li>
      {stakes.caller_pays > 0 && (
        <li data-kind="right">
          {t("table.cost.right")} {forCallers("−", "caller_pays")}
        </li>
      )}
      <li data-kind="wrong">
        {t("table.cost.wrong")} {forCallers("+", "caller_takes")}
      </li>
    </ul>
  );
}

const MOST_FACES = 3;

/** The next play is always the same squared-up packet: how many cards it holds is still a secret. */
const Waiting = () => (
  <div class="tv-next-play" role="img" aria-label={t("table.ready")}>
    <CardBack />
  </div>
);
