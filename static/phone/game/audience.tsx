// A game as a watcher sees it, or someone who is out: the public table, and a guess at each play.

import { t } from "../../common/text/i18n";
import { Fill } from "../../common/ui/fit";
import { rest } from "../background";
import { Recovery } from "../join/recovery";
import { SeatSwitch } from "../lobby/own-place";
import { Icon } from "../parts/controls";
import { tell } from "../parts/note";
import { roleOf } from "../parts/top-bar";
import type { Joined, OwnView } from "../types";
import { Countdown } from "./banner";
import { Frame } from "./frame";
import { story } from "./headline";
import { useLateTaps } from "./late-taps";
import { PublicTable } from "./public-table";
import "./actions.css";
import "./audience.css";

export function Audience({ phone }: { phone: Joined }) {
  const { view, variant } = phone;
  const isOut = variant !== null && view.you.seat !== null;
  const open = view.you.can.includes("guess");
  const taps = useLateTaps(view);
  const ready = open && !taps.guarded;
  const guess = (lie: boolean) => (click: MouseEvent) => {
    if (!open) return;
    if (taps.isLate(click)) tell(t("refusal.too_late"));
    else phone.send({ do: "guess", turn: view.turn, lie });
  };
  const text = guessText(phone);
  const aside = view.claim && (
    <p class="guessing">
      <Fill>{text}</Fill>
    </p>
  );
  const advice = { text };
  const middle = (
    <section class="stack scrolls" data-scrolls tabindex={0} aria-label={t("people")}>
      <PublicTable phone={phone} />
      {!isOut && (
        <>
          <Recovery phone={phone} />
          <SeatSwitch phone={phone} />
          {rest && <rest.AnotherTable phone={phone} />}
        </>
      )}
    </section>
  );
  return (
    <Frame
      {...{ phone, middle, aside, advice }}
      story={story(phone)}
      bar={{ status: isOut ? t("showdown.guess_along") : roleOf(view.you) }}
    >
      <div class="actions stacked">
        <div class="guess-clock">{open && <Countdown view={view} />}</div>
        <div class="pair guesses" onPointerDown={taps.notePress}>
          <Guess view={view} lie={false} ready={ready} onClick={guess(false)} />
          <Guess view={view} lie={true} ready={ready} onClick={guess(true)} />
        </div>
      </div>
    </Frame>
  );
}

function guessText({ view: { you, reveal, claim } }: Joined) {
  const guessed = claim !== null && you.guess !== null;
  const score = you.spotted ? t("guess.score", { ...you.spotted }) : "";
  if (guessed && reveal) {
    return `${t(you.guess === reveal.lie ? "guess.right" : "guess.wrong")} ${score}`;
  }
  if (guessed) return t("guess.made");
  return score || t("guess.about");
}

function Guess({
  view,
  lie,
  ready,
  onClick,
}: {
  view: OwnView;
  lie: boolean;
  ready: boolean;
  onClick: (click: MouseEvent) => void;
}) {
  const word = lie ? "lie" : "truth";
  const chosen = view.claim !== null && view.you.guess === lie;
  return (
    <button
      class={`action shout ${word}`}
      aria-disabled={!ready}
      aria-pressed={chosen}
      onClick={onClick}
    >
      <Fill>{t(`guess.${word}`)}</Fill>
      {chosen && (
        <span class="card-badge tick">
          <Icon name="tick" />
        </span>
      )}
    </button>
  );
}
