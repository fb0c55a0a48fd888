// The pile with its count, and what a call would cost wherever that is not simply the pile.

import { CardBack } from "../../../common/art/card";
import type { Stakes as AtStake, View } from "../../../common/generated/types";
import { costsOf } from "../../../common/reveal/words";
import { Pile } from "../../../common/table/pile";
import { rich, t, type Key, type Suffix } from "../../../common/text/i18n";

/** Claimed cards count, but lie apart. One back stands for them at first. */
export function Stakes({ view }: { view: View }) {
  const { pile, claim, stakes } = view;
  const isWholePile = stakes && Object.values(costsOf(stakes)).every((cost) => cost === pile);
  return (
    <>
      {stakes && !isWholePile && <Costs stakes={stakes} />}
      <div class="tv-pile">
        <Pile count={claim ? Math.max(1, pile - claim.count) : pile} />
        {claim && view.ready && <Waiting />}
        <PileCount count={pile} text={isWholePile ? "table.pile_at_stake" : "table.pile"} />
      </div>
    </>
  );
}

export const PileCount = ({ count, text }: { count: number; text: Key }) => (
  <p class="tv-pile-count">{rich(text, { count: <b class="shout">{count}</b> })}</p>
);

function Costs({ stakes }: { stakes: AtStake }) {
  const { lie, wrong } = costsOf(stakes);
  const row = (kind: Suffix<"table.cost">, figure: string) => (
    <li data-kind={kind}>
      {t(`table.cost.${kind}`)} <b class="shout">{figure}</b>
    </li>
  );
  return (
    <ul class="tv-costs">
      {row("lie", `+${lie}`)}
      {stakes.caller_pays > 0 && row("right", `−${stakes.caller_pays}`)}
      {row("wrong", `+${wrong}`)}
    </ul>
  );
}

/** The next play is always the same squared-up packet: how many cards it holds is still a secret. */
const Waiting = () => (
  <div class="tv-next-play" role="img" aria-label={t("table.ready")}>
    <CardBack />
  </div>
);
