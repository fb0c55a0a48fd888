// What is happening at the table, in words, for the banner and the screen reader alike.

import { gameOn } from "../../common/games/games";
import { narrate } from "../../common/games/narrate";
import { costsOf, isWholePile, liveTurn, span, stakesFor } from "../../common/games/turn";
import type { Claim, CommandName, Match, View } from "../../common/generated/types";
import type { Key, Phrase, Prefix, Values } from "../../common/text/i18n";
import { aboutSeat } from "../../common/text/names";
import { cardName, claimText, rankMark, ranksText } from "../../common/text/words";
import { voteOn } from "../parts/vote";
import type { Joined, Phone } from "../types";

export interface Story {
  tone: "calm" | "turn" | "say" | "last" | "suspense" | "lie" | "truth" | "halted";
  headline: Phrase;
  details: Phrase[];
  /** Drawn in place of the details, which say the same in words. */
  wager?: Wager;
}

/** What a call would bring the claimant, and each caller that this phone speaks for. */
export interface Wager {
  liar: { seat: number; takes: string };
  callers: { seat: number; takes: number }[];
}

/** @param phone During a game. */
export function story(phone: Phone): Story {
  const { view, variant } = phone;
  const trouble = linkTrouble(phone);
  if (trouble) return { tone: "halted", headline: [trouble], details: [[`${trouble}.about`]] };
  if (view.paused) {
    const vote = view.votes && voteOn(phone as Joined);
    return { tone: "halted", headline: ["paused"], details: vote ? vote.lines : [whyPaused(view)] };
  }
  return variant ? variant.story(phone) : usualStory(phone);
}

export function usualStory(phone: Phone): Story {
  const { view } = phone;
  const turn = liveTurn(phone);
  if (!turn || !view.claim) return turnStory(view);
  const { play, call, verdict, outcome } = narrate(view, turn, ownSeat(view));
  if (verdict && outcome)
    return { tone: turn.lie ? "lie" : "truth", headline: verdict, details: outcome.brief };
  if (!call) return { ...claimStory(phone, view.claim), headline: play };
  const claim = claimText(view.claim.count, view.claim.rank);
  return {
    tone: "suspense",
    headline: call,
    details: [about(view, turn.seat, "story.said", { claim })],
  };
}

function whyPaused({ paused_by, host, you, waiting_for, seats }: View): Phrase {
  const awaited = seats.filter(({ id }) => waiting_for.includes(id)).map(({ name }) => name);
  if (awaited.length) return ["paused.for", { name: awaited.join(", ") }];
  if (paused_by === "empty") return ["paused.empty"];
  if (host === null) return ["paused.no_host"];
  return you?.host
    ? ["paused.yours"]
    : [paused_by === "restart" ? "paused.restart" : "paused.host", { name: host }];
}

/** The catalogue key for what is wrong with the link, if anything is. */
export function linkTrouble({ online, doubtful }: Phone) {
  if (!online) return "offline";
  return doubtful ? "doubtful" : null;
}

export function spoken(phone: Phone): Phrase[] {
  const { view } = phone;
  if (!view.you || view.phase === "lobby") return [];
  if (view.phase === "over") return [winnersLine(phone)];
  if (view.showdown && !phone.variant) return [];
  const { tone, headline, details } = story(phone);
  if (view.reveal && (tone === "lie" || tone === "truth")) {
    const cards = view.reveal.cards.map(cardName).join(", ");
    return [headline, ["story.shown", { cards }], ...details];
  }
  // Saying the whole claim again after "Let it go" would talk over the next one.
  return view.you.allowed && tone !== "halted" ? details.slice(-1) : [headline, ...details];
}

/** On a shared phone "you" would be nobody in particular. */
export function winnersLine({ view: { result, you }, sharers }: Phone): Phrase {
  const winners = result ? result.players.filter(({ place }) => place === 1) : [];
  const name = winners.map((winner) => winner.name).join(", ");
  if (winners.length === 0) return ["over.no_result"];
  if (winners.length > 1) return ["over.tie", { name }];
  return you && !sharers && you.id === winners[0].id ? ["over.wins.you"] : ["over.wins", { name }];
}

/** What a bot does in someone's seat is not their doing, and they have no claim to say out loud. */
export const ownSeat = ({ you }: View) => (you && !you.held ? you.seat : null);

export const isOwn = (view: View, seat: number) => ownSeat(view) === seat;

/** A line about a seat, in the second person if this phone's owner is playing it. */
export const about = (view: View, seat: number, key: Prefix<"you"> & Key, values?: Values) =>
  aboutSeat(view, seat, ownSeat(view), key, values);

export const can = (view: View, move: CommandName) =>
  view.you !== null && view.you.can.includes(move);

function turnStory(view: View): Story {
  const seat = view.to_play as number;
  const headline: Phrase =
    view.ranks.length === 1 || isOwn(view, seat)
      ? about(view, seat, "story.turn", { ranks: ranksText(view.ranks) })
      : ["story.choice", { name: view.seats[seat].name }];
  const details: Phrase[] = [
    view.slow ? about(view, seat, "story.slow") : ["story.pile", { count: view.pile }],
  ];
  if (view.last_lap) details.push(["story.last_lap"]);
  else if (view.match?.final && !view.slow) details.unshift(finalLine(view, view.match));
  if (view.passed.length) details.push(about(view, view.passed.slice(-1)[0], "story.passed"));
  if (view.you?.coming.length && !view.you.beginner && !view.slow) {
    details.push(["story.coming", { ranks: view.you.coming.map(rankMark).join(", ") }]);
  }
  return { tone: can(view, "play") ? "turn" : "calm", headline, details };
}

/** With no TV to show who would be champion if the final ended now, the phones say it. */
function finalLine({ show }: View, { leaders, standings, decisive_final }: Match): Phrase {
  const leader =
    !decisive_final && leaders.length === 1 && standings.find(({ id }) => id === leaders[0]);
  return show.on_phones && leader ? ["story.final.leader", { name: leader.name }] : ["story.final"];
}

function claimStory(phone: Phone, { seat }: Claim): Omit<Story, "headline"> {
  const { view } = phone;
  const { you, last_play, pile } = view;
  const wager = isWholePile(view) ? undefined : wagerOf(phone, seat);
  const details: Phrase[] = wager ? wagerPhrases(view, wager) : [["story.pile", { count: pile }]];
  if (you?.allowed && !you.held) details.push([you.ahead ? "story.ahead" : "story.allowed"]);
  else if (last_play) details.push(about(view, seat, "story.last"));
  else if (!wager || !wager.callers.length) {
    details.push(about(view, seat, "story.left", { count: view.seats[seat].cards }));
    if (can(view, "play_next") && !you?.allowed) details.push(["story.next"]);
  }
  return { tone: claimTone(view, seat), details, wager };
}

/** Someone who has let the play go still sees their own figure, and never another's. */
function wagerOf({ view, everyone }: Phone, claimant: number): Wager | undefined {
  if (!view.stakes) return undefined;
  const seats = everyone.map((each) => each.view.you.seat);
  const callers = view.seats
    .map((_, seat) => ({ ...stakesFor(view, seat)!, seat }))
    .filter(({ seat }) => seats.includes(seat) && seat !== claimant && view.seats[seat].cards > 0);
  const possible = callers.length ? callers : [view.stakes, ...view.lower_stakes];
  return {
    liar: { seat: claimant, takes: span(possible.map((each) => costsOf(each).lie)) },
    callers: callers.map(({ seat, caller_takes }) => ({ seat, takes: caller_takes })),
  };
}

export const wagerPhrases = (view: View, { liar, callers }: Wager) => [
  about(view, liar.seat, "story.if_lie", { count: liar.takes }),
  ...callers.map(({ seat, takes }) => about(view, seat, "story.if_true", { count: takes })),
];

/** Eyes belong on the player's face, so only a last play turns the screen red. */
function claimTone(view: View, seat: number): Story["tone"] {
  if (isOwn(view, seat)) return "say";
  const mayAnswer = can(view, "challenge") || can(view, "guess");
  return mayAnswer && view.last_play ? "last" : "calm";
}

/** What came of the turn before this one, if it was called and cost cards. */
export function lastVerdict(view: View) {
  const [past] = view.recent.slice(-1);
  if (!past || view.phase !== "play" || gameOn(view).wager !== "cards") return null;
  const { verdict, outcome } = narrate(view, past, ownSeat(view));
  return verdict && outcome && [verdict, ...outcome.brief];
}
