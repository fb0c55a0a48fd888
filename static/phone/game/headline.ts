// What is happening at the table, in words, for the banner and the screen reader alike.

import type {
  Claim,
  CommandName,
  Match,
  PastTurn,
  Reveal,
  View,
} from "../../common/generated/types";
import type { Call } from "../../common/store/call";
import type { Key, Phrase, Prefix, Values } from "../../common/text/i18n";
import { callWord, cardName, claimText, rankMark, ranksText } from "../../common/text/words";
import { voteOn } from "../parts/vote";
import type { Joined, Phone } from "../types";

export interface Story {
  tone: "calm" | "turn" | "say" | "last" | "suspense" | "lie" | "truth" | "halted";
  headline: Phrase;
  details: Phrase[];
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

export function usualStory({ view, call }: Phone): Story {
  if (!view.claim) return turnStory(view);
  if (view.reveal) return verdictStory(view, view.claim, view.reveal);
  return call ? callStory(view, view.claim, call) : claimStory(view, view.claim);
}

function whyPaused({ paused_by, host, you }: View): Phrase {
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
  if (view.round && !phone.variant) return [];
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
export const isOwn = ({ you }: View, seat: number) =>
  you !== null && you.seat === seat && !you.held;

/** A line about a seat, in the second person if this phone's owner is playing it. */
export function about(view: View, seat: number, key: Prefix<"you"> & Key, values?: Values): Phrase {
  if (isOwn(view, seat)) return [`${key}.you`, values];
  return [key, { ...values, name: view.seats[seat].name }];
}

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
  if (view.you?.coming.length && !view.slow) {
    details.push(["story.coming", { ranks: view.you.coming.map(rankMark).join(", ") }]);
  }
  return { tone: can(view, "play") ? "turn" : "calm", headline, details };
}

/** With no TV to show who would be champion if the final ended now, the phones say it. */
function finalLine({ show }: View, { leaders, standings }: Match): Phrase {
  const leader = leaders.length === 1 && standings.find(({ id }) => id === leaders[0]);
  return show.on_phones && leader ? ["story.final.leader", { name: leader.name }] : ["story.final"];
}

function claimStory(view: View, { seat, count, rank }: Claim): Story {
  const { you, last_play } = view;
  const isNext = can(view, "play_next") && !you?.allowed;
  const stakes = stakesLines(view, seat);
  const details = [...stakes];
  if (you?.allowed && !you.held) details.push([you.ahead ? "story.ahead" : "story.allowed"]);
  else if (last_play) details.push(about(view, seat, "story.last"));
  else if (stakes.length === 1) {
    details.push(about(view, seat, "story.left", { count: view.seats[seat].cards }));
    if (isNext) details.push(["story.next"]);
  }
  return {
    tone: claimTone(view, seat),
    headline: about(view, seat, "story.claim", { claim: claimText(count, rank) }),
    details,
  };
}

/**
 * What a call would bring. Only where it is simply the pile, either way, is that all that is said.
 * @param seat Of the claim.
 */
function stakesLines(view: View, seat: number): Phrase[] {
  const { pile, you } = view;
  const stakes = you?.stakes || view.stakes;
  if (!stakes) return [["story.pile", { count: pile }]];
  const { liar_takes, caller_pays: paid, caller_takes } = stakes;
  if (!paid && liar_takes === pile && caller_takes === pile)
    return [["story.pile", { count: pile }]];
  if (!can(view, "challenge")) return [["story.at_stake", { count: liar_takes + paid }]];
  const values = { name: view.seats[seat].name, count: liar_takes, paid };
  return [
    [paid ? "story.if_lie.paid" : "story.if_lie", values],
    ["story.if_true", { count: caller_takes }],
  ];
}

/** Eyes belong on the player's face, so only a last play turns the screen red. */
function claimTone(view: View, seat: number): Story["tone"] {
  if (isOwn(view, seat)) return "say";
  const mayAnswer = can(view, "challenge") || can(view, "guess");
  return mayAnswer && view.last_play ? "last" : "calm";
}

function callStory(view: View, { seat, count, rank }: Claim, { challenger }: Call): Story {
  return {
    tone: "suspense",
    headline: about(view, challenger, "story.called", { call: callWord(view.rules) }),
    details: [about(view, seat, "story.said", { claim: claimText(count, rank) })],
  };
}

function verdictStory(view: View, { seat }: Claim, reveal: Reveal): Story {
  const [headline, ...details] = verdictLines(view, seat, reveal);
  return { tone: reveal.lie ? "lie" : "truth", headline, details };
}

/** @param seat Of the claim. */
function verdictLines(
  view: View,
  seat: number,
  {
    challenger,
    lie,
    taken,
    paid,
  }: { challenger: number; lie: boolean | null; taken: number; paid: number },
): Phrase[] {
  return [
    about(view, seat, lie ? "story.lie" : "story.truth"),
    ...(taken ? [about(view, lie ? seat : challenger, "story.takes", { count: taken })] : []),
    ...(paid ? [about(view, challenger, "story.paid", { count: paid })] : []),
  ];
}

/** A finished turn: its play, and then what came of any call. */
export function pastTurn(view: View, past: PastTurn): Phrase[] {
  const { seat, rank, count, challenger } = past;
  if (rank === null) return [["story.passed", { name: view.seats[seat].name }]];
  const play = about(view, seat, "story.claim", { claim: claimText(count, rank) });
  if (challenger === null) return [play];
  const called = about(view, challenger, "story.called", { call: callWord(view.rules) });
  return [play, called, ...verdictLines(view, seat, { ...past, challenger })];
}

/** What came of the turn before this one, if it was called and cost cards. */
export function lastVerdict(view: View) {
  const [past] = view.recent.slice(-1);
  return past && past.challenger !== null && view.phase === "play" && !view.round
    ? pastTurn(view, past).slice(2)
    : null;
}
