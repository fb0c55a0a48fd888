// The host's Start button, and what everyone else sees in its place.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Refusal } from "../../common/generated/types";
import { isInCeremony } from "../../common/store/ending";
import { pickerOf } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { named } from "../../common/text/names";
import { refusalText } from "../../common/text/words";
import { useSettled } from "../../common/ui/taps";
import { startLabel } from "../match/plan";
import { Buttons } from "../parts/controls";
import { confirmFirst } from "../parts/sheet";
import { voteOn } from "../parts/vote";
import type { Joined } from "../types";
import { castNames, isAlone } from "./alone";

/** It can be pressed with too few players, because the refusal is the explanation. */
export function Start({ phone }: { phone: Joined }) {
  const { view, act } = phone;
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const cast = isAlone(view) ? view.offer_cast : null;
  const ready = cast !== null || view.you.can.includes("start");
  useLayoutEffect(() => setRefusal(null), [ready]);
  // A game can end under a thumb that is picking cards, and that tap must not deal the next.
  const isCeremonyOn = isInCeremony(phone);
  const tooSoon = (!useSettled() && view.phase === "over") || isCeremonyOn;

  const vote = voteOn(phone);
  if (vote) return <Vote {...vote} />;
  const picker = pickerOf(view);
  const picksHere = phone.everyone.some((each) => each.view.you.can.includes("pick"));
  const picking = picker && !picksHere && named(["mix.picking", { name: picker.name }]);
  if (!view.you.host) {
    if (isCeremonyOn) return null;
    if (picker)
      return (
        picking && (
          <p class="lead" role="status">
            {picking}
          </p>
        )
      );
    const waiting = view.host === null ? "start.no_host" : "start.wait";
    return <p class="lead">{named([waiting, { name: view.host }])}</p>;
  }
  const start = async () => {
    if (tooSoon) return;
    const command = { do: "start", teach: true, cast } as const;
    if (picker) return confirmFirst({ topic: "unpicked", name: picker.name, command });
    const answer = await act(command);
    setRefusal(answer.ok ? null : answer);
  };
  const eager = view.seats.filter(({ id }) => view.ayes.includes(id)).map(({ name }) => name);
  const label = isCeremonyOn
    ? t("start.ceremony")
    : cast
      ? t("start.alone", { name: castNames(cast) })
      : startLabel(view);
  return (
    <div class="start">
      {eager.length > 0 && <p role="status">{named(["vote.ayes", { name: eager.join(", ") }])}</p>}
      <p class="refusal" role="alert">
        {refusal && refusalText(refusal)}
      </p>
      <button
        class={`button big ${ready && !picker && !isCeremonyOn ? "gold" : ""}`}
        aria-disabled={tooSoon}
        onClick={start}
      >
        {label} {picking && <small>{picking}</small>}
      </button>
    </div>
  );
}

const Vote = ({ lines: [count, more], buttons }: NonNullable<ReturnType<typeof voteOn>>) => (
  <div class="start stack">
    <p role="status">
      {named(count)} {more && <small>{named(more)}</small>}
    </p>
    <div class="pair">
      <Buttons buttons={buttons} />
    </div>
  </div>
);
