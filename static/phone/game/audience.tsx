// A game as a watcher sees it, or someone who is out: the public table, and a guess at each play.

import { t } from "../../common/text/i18n";
import { AnotherTable } from "../join/another-table";
import { Countdown } from "./banner";
import { Frame } from "./frame";
import { useLateTaps } from "./late-taps";
import { Icon } from "../parts/controls";
import { Fill } from "../../common/ui/fit";
import { SeatSwitch } from "../menu/menu";
import { Recovery } from "../join/recovery";
import { story } from "./headline";
import { PublicTable } from "./public-table";
import { roleOf } from "../parts/top-bar";

import type { Joined } from "../types";

export function Audience({ phone }: { phone: Joined }) {
  const { view, variant } = phone;
  const isOut = variant !== null && view.you.seat !== null;
  const open = view.you.can.includes("guess");
  const taps = useLateTaps(view);
  const ready = open && !taps.guarded;
  const guess = (lie: boolean) => (click: MouseEvent) => {
    if (!open) return;
    if (taps.isLate(click)) phone.tell(t("refusal.too_late"));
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
    <section class="stack scrolls" data-scrolls tabindex="0" aria-label={t("people")}>
      <PublicTable phone={phone} />
      {!isOut && (
        <>
          <Recovery phone={phone} />
          <SeatSwitch phone={phone} />
          <AnotherTable phone={phone} />
        </>
      )}
    </section>
  );
  return (
    <Frame
      {...{ phone, middle, aside, advice }}
      story={story(phone)}
      bar={{ status: isOut ? t(variant.keys.out) : roleOf(view.you) }}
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
  view: Joined["view"];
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
