// A game as a watcher sees it, or someone who is out: the public table, and a guess at each play.

import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { AnotherTable } from "../join/another-table.js";
import { Countdown } from "../board/banner.js";
import { Frame } from "../board/frame.js";
import { useLateTaps } from "./late-taps.js";
import { Icon } from "../parts/controls.js";
import { Fill } from "../../common/ui/fit.js";
import { SeatSwitch } from "../menu/menu.js";
import { Recovery } from "../join/recovery.js";
import { story } from "../board/headline.js";
import { PublicTable } from "./public-table.js";
import { roleOf } from "../menu/top-bar.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined}} props */
export function Audience({ phone }) {
  const { view, variant } = phone;
  const isOut = variant !== null && view.you.seat !== null;
  const open = view.you.can.includes("guess");
  const taps = useLateTaps(view);
  const ready = open && !taps.guarded;
  /** @param {boolean} lie */
  const guess = (lie) => (/** @type {MouseEvent} */ click) => {
    if (!open) return;
    if (taps.isLate(click)) phone.tell(t("refusal.too_late"));
    else phone.send({ do: "guess", turn: view.turn, lie });
  };
  const text = guessText(phone);
  const aside = view.claim && html`<p class="guessing"><${Fill}>${text}<//></p>`;
  const advice = { text };
  const middle = html`<section class="stack scrolls" data-scrolls tabindex="0" aria-label=${t("people")}>
    <${PublicTable} phone=${phone} />
    ${
      !isOut &&
      html`<${Recovery} phone=${phone} />
        <${SeatSwitch} phone=${phone} />
        <${AnotherTable} phone=${phone} />`
    }
  </section>`;
  return html`<${Frame} ...${{ phone, middle, aside, advice }} story=${story(phone)} bar=${{ status: isOut ? t(variant.keys.out) : roleOf(view.you) }}>
    <div class="actions stacked">
      <div class="guess-clock">${open && html`<${Countdown} view=${view} />`}</div>
      <div class="pair guesses" onPointerDown=${taps.notePress}>
        <${Guess} view=${view} lie=${false} ready=${ready} onClick=${guess(false)} />
        <${Guess} view=${view} lie=${true} ready=${ready} onClick=${guess(true)} />
      </div>
    </div>
  <//>`;
}

/** @param {Joined} phone */
function guessText({ view: { you, reveal, claim } }) {
  const guessed = claim !== null && you.guess !== null;
  const score = you.spotted ? t("guess.score", { ...you.spotted }) : "";
  if (guessed && reveal) {
    return `${t(you.guess === reveal.lie ? "guess.right" : "guess.wrong")} ${score}`;
  }
  if (guessed) return t("guess.made");
  return score || t("guess.about");
}

/** @param {{view: Joined["view"], lie: boolean, ready: boolean, onClick: (click: MouseEvent) => void}} props */
function Guess({ view, lie, ready, onClick }) {
  const word = lie ? "lie" : "truth";
  const chosen = view.claim !== null && view.you.guess === lie;
  return html`<button
    class="action shout ${word}"
    aria-disabled=${!ready}
    aria-pressed=${chosen}
    onClick=${onClick}
  >
    <${Fill}>${t(`guess.${word}`)}<//>
    ${chosen && html`<span class="card-badge tick"><${Icon} name="tick" /></span>`}
  </button>`;
}
