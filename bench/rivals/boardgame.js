// boardgame.io with the least that makes a card game: hidden hands, a pile, a play and "Let it go".

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";

const RANKS = [..."A23456789TJQK"];
const DECK = RANKS.flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));

function deal({ ctx, random }) {
  const deck = random.Shuffle(DECK);
  const hands = ctx.playOrder.map((_, seat) =>
    deck.filter((_, at) => at % ctx.numPlayers === seat),
  );
  return { hands, pile: [], claim: null };
}

function play({ G, ctx, events, random, playerID }, card) {
  const hand = G.hands[playerID];
  if (!hand.includes(card)) return INVALID_MOVE;
  events.setActivePlayers({ others: "window", minMoves: 1, maxMoves: 1 });
  if (hand.length === 1) return deal({ ctx, random });
  hand.splice(hand.indexOf(card), 1);
  G.pile.push(card);
  G.claim = { seat: playerID, rank: RANKS[ctx.turn % RANKS.length], count: 1 };
}

function allow({ ctx, events }) {
  if (Object.keys(ctx.activePlayers).length === 1) events.endTurn();
}

const cards = {
  name: "cards",
  setup: deal,
  disableUndo: true,
  turn: {
    stages: {
      window: { moves: { allow: { move: allow, client: false, ignoreStaleStateID: true } } },
    },
  },
  moves: { play: { move: play, redact: true, client: false } },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID] ?? null,
    counts: G.hands.map((hand) => hand.length),
    pile: G.pile.length,
    claim: G.claim,
  }),
};

const server = Server({ games: [cards], origins: false });
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
console.log(appServer.address().port);
