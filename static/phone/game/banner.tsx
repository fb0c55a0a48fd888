// The headline of a game, and the clocks that run in it.

import { CardBack } from "../../common/art/card";
import { Character } from "../../common/art/character";
import type { Claim, View } from "../../common/generated/types";
import { useSecondsLeft } from "../../common/store/hooks";
import { inStep } from "../../common/store/timer";
import { t, type Phrase } from "../../common/text/i18n";
import { named, sentences } from "../../common/text/names";
import { rankMark } from "../../common/text/words";
import { Fill } from "../../common/ui/fit";
import { classes } from "../../common/ui/helpers";
import { rest } from "../background";
import { wagerPhrases, type Story, type Wager } from "./headline";
import "./banner.css";

const MOST_FANNED = 4;

/** Advice takes the details' place, unless they tell what is at stake. */
export function Banner({
  view,
  story: { tone, headline, details, wager },
  advice,
}: {
  view: View;
  story: Story;
  advice?: string;
}) {
  const botIsDue = view.awaited !== null && view.ms_left !== null && tone !== "halted";
  const claim = tone !== "halted" && view.phase === "challenge" && view.claim;
  const due =
    tone !== "halted" && view.phase === "play" && view.ranks.length === 1 && view.ranks[0];
  return (
    <div
      class={classes("banner", due && "with-due", claim && view.show.on_phones && "with-claimant")}
    >
      {due && (
        <span class="due-card shout" aria-hidden="true">
          {rankMark(due)}
        </span>
      )}
      <div class="banner-top">
        {claim && (
          <span class="claimant">
            <Character character={view.seats[claim.seat].character} mood="sly" />
            {view.show.on_phones && rest && <rest.Tell view={view} />}
          </span>
        )}
        <h1 class="shout" tabindex={-1} data-landing>
          <Fill>{named(headline)}</Fill>
        </h1>
        {claim && <Claimed claim={claim} />}
      </div>
      <p>
        <Fill>
          {wager && <WagerFaces view={view} wager={wager} />}
          {(!claim && advice) || (
            <Lines lines={details.slice(wager ? wager.callers.length + 1 : 0)} />
          )}
          {botIsDue && (
            <>
              {" "}
              · <BotClock view={view} />
            </>
          )}
        </Fill>
      </p>
    </div>
  );
}

export const Lines = ({ lines }: { lines: Phrase[] }) => sentences(lines, " · ");

/** Callers who would take the same stand together, beside one number. */
function WagerFaces({ view, wager }: { view: View; wager: Wager }) {
  const { liar, callers } = wager;
  const amounts = Array.from(new Set(callers.map(({ takes }) => takes)));
  const face = ({ seat }: { seat: number }) => <Character character={view.seats[seat].character} />;
  const label = wagerPhrases(view, wager)
    .map((phrase) => t(...phrase))
    .join(". ");
  return (
    <span class="wager" role="img" aria-label={label}>
      <span>
        {t("guess.lie")} {face(liar)}
        <b class="shout">+{liar.takes}</b>
      </span>
      {amounts.map((amount, index) => (
        <span>
          {index === 0 && t("guess.truth")}{" "}
          {callers.filter(({ takes }) => takes === amount).map(face)}
          <b class="shout">+{amount}</b>
        </span>
      ))}
    </span>
  );
}

/** The claim as cards, for a child who reads "one two" as counting. */
const Claimed = ({ claim: { rank, count } }: { claim: Claim }) => (
  <span class="claimed">
    {Array.from({ length: Math.min(count, MOST_FANNED) }, () => (
      <span>
        <CardBack claim={rank} />
      </span>
    ))}
  </span>
);

const BotClock = ({ view }: { view: View }) => (
  <span role="timer">{t("story.bot_in", { count: useSecondsLeft(view) })}</span>
);

/** The challenge window running out, as a bar behind its parent's content and a number. */
export function Countdown({ view }: { view: View }) {
  // While a player is awaited, any timer is a stand-in's, which the banner tells of.
  if (view.ms_left === null || view.awaited !== null) return null;
  return (
    <>
      <Drain view={view} key={view.receivedAt} />
      <Seconds view={view} />
    </>
  );
}

function Drain({ view }: { view: View }) {
  const total = view.ms_total || 0;
  const style = {
    animationDuration: `${total}ms`,
    animationDelay: `${(view.ms_left || 0) - total}ms`,
    "--seconds": Math.ceil(total / 1000),
    ...inStep(view),
  };
  return <span class="drain" style={style} />;
}

/** Its corner has room for two figures, and more is no hurry. */
function Seconds({ view }: { view: View }) {
  const seconds = useSecondsLeft(view) || 0;
  return (
    <span class="seconds" aria-hidden="true">
      {seconds < 100 && seconds}
    </span>
  );
}
