// The buttons of a game. They keep their places, and their focus, whether or not they can be used.

import type { ComponentChildren } from "preact";
import { STOOD_IN_FOR } from "../../common/table/situation";
import { t, type Key } from "../../common/text/i18n";
import { callWord, claimText } from "../../common/text/words";
import { Fill } from "../../common/ui/fit";
import { classes } from "../../common/ui/helpers";
import type { Choice } from "../hand/choice";
import { tell } from "../parts/note";
import type { Guest, Joined, OwnView } from "../types";
import { Countdown } from "./banner";
import { useLateTaps } from "./late-taps";
import { may, mayNowOrAhead, useMoves } from "./moves";
import "./actions.css";

export const Action = ({
  kind,
  ready,
  onClick,
  label,
  children,
}: {
  kind: string;
  ready: boolean;
  onClick: (click: MouseEvent) => void;
  label: ComponentChildren;
  children?: ComponentChildren;
}) => (
  <button class={`action ${kind}`} aria-disabled={!ready} onClick={onClick}>
    {children}
    <Fill>{label}</Fill>
  </button>
);

function Pass({ phone }: { phone: Joined }) {
  const make = useMoves(phone);
  const ready = mayNowOrAhead(phone, "pass");
  return <Action kind="pass" ready={ready} label={t("pass")} onClick={() => make(null)} />;
}

/** Play, Let it go and the call. A tap on one that is not ready is told why. */
export function Actions({
  phone,
  choice: { cards, rank },
  onPlayed,
}: {
  phone: Joined;
  choice: Choice;
  onPlayed: () => void;
}) {
  const { view } = phone;
  const make = useMoves(phone);
  const mayPlay = mayNowOrAhead(phone, "play");
  const complete = cards.length > 0 && rank !== null;
  const taps = useLateTaps(view);
  const open = may(phone, "challenge");
  const ready = open && !taps.guarded;

  async function play() {
    if (!mayPlay) tell(t(whyNot(phone, whyNoPlay(view))));
    else if (!complete) tell(t("refusal.no_cards"));
    else if (await make({ cards, rank })) onPlayed();
  }

  const answer = (move: ClaimAnswer) => (click: MouseEvent) => {
    if (taps.isLate(click) && !phone.call) tell(t("refusal.too_late"));
    else answerClaim(phone, move);
  };

  return (
    <div class="actions">
      <div class={classes("moves", view.rules.passing && "or-pass")}>
        {view.rules.passing && <Pass phone={phone} />}
        <Action
          kind={classes("play shout", mayPlay && "due", view.you.ahead && "waits")}
          ready={complete && mayPlay}
          label={playLabel(view, cards.length, rank)}
          onClick={play}
        />
      </div>
      <div class="answers" onPointerDown={taps.notePress}>
        <Action kind="allow" ready={ready} label={t("allow")} onClick={answer("allow")} />
        <Action
          kind="call shout"
          ready={ready}
          label={callWord(view.rules)}
          onClick={answer("challenge")}
        >
          {ready && <Countdown view={view} />}
        </Action>
      </div>
    </div>
  );
}

function playLabel({ you: { ahead } }: OwnView, count: number, rank: string | null) {
  if (ahead && !ahead.rank) return t("play.waits.pass");
  if (!count || !rank) return t("play");
  return t(ahead ? "play.waits" : "play.claim", { claim: claimText(count, rank) });
}

function whyNoPlay({ you, phase, next, last_play, table_calls }: OwnView) {
  if (table_calls) return "refusal.table_calls";
  if (you.ahead) return "refusal.already_ready";
  const afterLastPlay = phase === "challenge" && last_play;
  return afterLastPlay && next === you.seat ? "refusal.last_play" : "refusal.not_your_turn";
}

export type ClaimAnswer = "challenge" | "allow";

/** Call the open claim or let it go, or else say why not. */
export function answerClaim(phone: Guest, move: ClaimAnswer) {
  const { call } = phone;
  const { turn, you, seats } = phone.view;
  if (may(phone, "challenge")) phone.send({ do: move, turn });
  else if (!call) tell(t(whyNot(phone, whyNoCall(phone.view))));
  else if (call.challenger !== you.seat) {
    tell(t("refusal.beaten", { name: seats[call.challenger].name }));
  }
}

function whyNoCall({ you, claim, pile, round, table_calls }: OwnView) {
  if (claim && round && claim.seat !== you.seat) {
    return table_calls ? "refusal.table_calls" : "refusal.not_your_call";
  }
  if (claim) return claim.seat === you.seat ? "refusal.own_play" : "refusal.already_allowed";
  return pile > 0 ? "refusal.too_late" : "call.early";
}

/** The catalogue key for why a button is not ready. */
function whyNot({ view: { paused, you, seats } }: Guest, otherwise: Key): Key {
  if (paused) return "refusal.paused";
  if (STOOD_IN_FOR.includes(you.standing) && !you.dozing) return "refusal.seat_held";
  return you.seat !== null && seats[you.seat].place ? "refusal.already_out" : otherwise;
}
