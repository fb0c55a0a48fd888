// A shared phone while no hand is open: the public table, the curtain, and a call for each person.

import { Character, colourOf } from "../../common/art/character";
import { pieOr, wearsPie } from "../../common/store/forfeit";
import { t } from "../../common/text/i18n";
import { named } from "../../common/text/names";
import { callWord } from "../../common/text/words";
import { Fill } from "../../common/ui/fit";
import { classes } from "../../common/ui/helpers";
import { useBox } from "../../common/ui/hooks";
import { useSettled } from "../../common/ui/taps";
import { Action, answerClaim, type ClaimAnswer } from "../game/actions";
import { Countdown } from "../game/banner";
import { Frame } from "../game/frame";
import { story } from "../game/headline";
import { coachingOutOfTurn } from "../game/hints";
import { useLateTaps } from "../game/late-taps";
import { may } from "../game/moves";
import { Felt } from "../game/public-table";
import { Icon } from "../parts/controls";
import { Spotlight } from "../no-tv/spotlight";
import { tell } from "../parts/note";
import { openSheet } from "../parts/sheet";
import type { Guest, Joined, OwnView } from "../types";
import { dueId } from "./privacy";
import type { Sharer } from "./shared-phone";
import { SharersSheet } from "./sharers";

/** Of the open table, with no TV. The claimed cards have the rest. */
const FACES_SHARE = 0.5;

export function BetweenTurns({
  phone,
  sharers,
  asked,
  lift,
  dismiss,
}: {
  /** Its view is the one for everyone. */
  phone: Joined;
  sharers: Sharer[];
  /** Someone who wants to see their cards out of turn. */
  asked?: Sharer;
  lift: (sharer: Sharer) => void;
  dismiss: (() => void) | false;
}) {
  const { view } = phone;
  const next = asked || sharers.find((sharer) => sharer.view.you.id === dueId(view));
  const players = phone.everyone.filter((each) => isStillIn(each.view));
  const onlookers = phone.everyone.filter((each) => isOnlooker(each.view));
  const undecided = players.filter((player) => may(player, "challenge"));
  const speaker = players.find(({ view: { you } }) => view.claim?.seat === you.seat && !you.held);
  const pupil = speaker || undecided[0] || phone;
  const taps = useLateTaps(view);
  const settled = useSettled();

  const answer =
    (callers: Guest[], move: ClaimAnswer): ((click: MouseEvent) => void) =>
    (click) => {
      if (!settled) return;
      if (taps.isLate(click) && !phone.call) tell(t("refusal.too_late"));
      else callers.forEach((caller) => answerClaim(caller, move));
    };
  const guess = (onlooker: Guest, lie: boolean) => (click: MouseEvent) => {
    if (!settled || !may(onlooker, "guess")) return;
    if (taps.isLate(click)) tell(t("refusal.too_late"));
    else onlooker.send({ do: "guess", turn: view.turn, lie });
  };
  const ready = settled && !taps.guarded;
  const places = players.length + onlookers.length;

  const middle = next ? (
    <Curtain key={next.token} owner={next} lift={lift} dismiss={asked && dismiss} />
  ) : (
    <OpenTable phone={phone} />
  );
  const advice = view.taught && !next ? coachingOutOfTurn(pupil.view) : null;
  const aside = speaker && !phone.call && !advice && (
    <p class="say shout">
      <Fill>{named(["sharing.say", { name: speaker.view.you.name }])}</Fill>
    </p>
  );

  return (
    <Frame
      {...{ phone, middle, advice, aside }}
      kind={classes(places > 4 && "many-sharers", places > 6 && "two-rows")}
      story={story(phone)}
      bar={{ status: t("sharing.status", { count: sharers.length }) }}
    >
      <div class="actions stacked" onPointerDown={taps.notePress}>
        <div class="shortcuts">
          <Action
            kind="look"
            ready
            label={t("sharing.look")}
            onClick={() => openSheet(SharersSheet)}
          />
          <Action
            kind="all-allow"
            ready={ready && undecided.length > 0}
            label={t("sharing.allow")}
            onClick={answer(undecided, "allow")}
          />
        </div>
        <div class="calls" data-many={places > 6}>
          {players.map((player) => (
            <Call
              key={player.view.you.id}
              view={player.view}
              ready={ready && may(player, "challenge")}
              onClick={answer([player], "challenge")}
            />
          ))}
          {onlookers.map((onlooker) => (
            <div class="guess-pair" key={onlooker.view.you.id}>
              {[false, true].map((lie) => (
                <Guess
                  view={onlooker.view}
                  lie={lie}
                  ready={ready && may(onlooker, "guess")}
                  onClick={guess(onlooker, lie)}
                />
              ))}
            </div>
          ))}
        </div>
      </div>
    </Frame>
  );
}

const isStillIn = ({ seats, you }: OwnView) => you.seat !== null && seats[you.seat].place === null;

/** They were not dealt in, or a pie has put them out, so they guess at each play. */
const isOnlooker = (view: OwnView) => view.you.seat === null || wearsPie(view, view.you.seat);

function OpenTable({ phone }: { phone: Joined }) {
  const { ref, box } = useBox();
  return (
    <div class="open-table" ref={ref}>
      {phone.view.show.on_phones && (
        <Spotlight view={phone.view} height={box.height * FACES_SHARE} />
      )}
      <Felt phone={phone} />
    </div>
  );
}

function Call({
  view,
  ready,
  onClick,
}: {
  view: OwnView;
  ready: boolean;
  onClick: (click: MouseEvent) => void;
}) {
  const { name, character } = view.you;
  return (
    <button class="action call" aria-disabled={!ready} onClick={onClick}>
      {ready && <Countdown view={view} />}
      <Character character={character} />
      <span class="call-words">
        <span class="shout">
          <Fill>{callWord(view.rules)}</Fill>
        </span>
        <bdi>{name}</bdi>
      </span>
    </button>
  );
}

function Guess({
  view: { you, claim },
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
  return (
    <button
      class={`action ${word}`}
      aria-label={`${t(`guess.${word}`)} ${you.name}`}
      aria-disabled={!ready}
      aria-pressed={claim !== null && you.guess === lie}
      onClick={onClick}
    >
      <span class="call-words">
        <span class="shout">
          <Fill>{t(`guess.${word}`)}</Fill>
        </span>
        <Icon name={lie ? "close" : "tick"} />
        <bdi>{you.name}</bdi>
      </span>
    </button>
  );
}

function Curtain({
  owner,
  lift,
  dismiss,
}: {
  owner: Sharer;
  lift: (sharer: Sharer) => void;
  dismiss?: (() => void) | false;
}) {
  const { id, name, character, seat } = owner.view.you;
  const heading = id === dueId(owner.view) ? "sharing.hand_to" : "sharing.only";
  const settled = useSettled();
  return (
    <section class="curtain" style={{ borderColor: colourOf(character) }}>
      <Character character={character} mood={pieOr(owner.view, seat, "sly")} />
      <h2 class="shout" aria-live="polite">
        <Fill>{named([heading, { name }])}</Fill>
      </h2>
      <div class="curtain-buttons">
        <Action
          kind="lift"
          ready={settled}
          label={named(["sharing.lift", { name }])}
          onClick={() => settled && lift(owner)}
        />
        {dismiss && <Action kind="pass" ready label={t("cancel")} onClick={dismiss} />}
      </div>
    </section>
  );
}
