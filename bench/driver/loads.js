// The loads. Each takes running servers, `{kind, url, pid}`, and gives raw samples for each.

import { setTimeout as sleep } from "node:timers/promises";

import { CheatPartyTable } from "./cheat-party.js";
import { BoardgameTable, RelayTable } from "./rivals.js";
import { fail } from "./screens.js";
import { processorMs, residentMb } from "./usage.js";

const TABLES = {
  ours: CheatPartyTable,
  boardgame: BoardgameTable,
  relay: RelayTable,
};
const REST_MS = 2; // So that every timed play finds the driver and its server idle.
const TURNS_IN_A_GAME = 41; // With eight seats, one card a play and no challenge.

export async function oneTable(servers) {
  const sides = [];
  for (const server of servers) {
    const [table] = await open(server, 1);
    for (let play = 0; play < 1000; play++) await turn(table); // Node's compiler needs this many.
    sides.push(takingTurns(server, [table]));
  }
  return alternate(sides, { warmUp: 50, count: 800 });
}

export async function manyTables([few, many]) {
  const sides = [takingTurns(few, await open(few, 10)), takingTurns(many, await open(many, 100))];
  return alternate(sides, { warmUp: 100, count: 500 });
}

export async function watchers([alone, watched]) {
  const sides = [
    takingTurns(alone, await open(alone, 1)),
    takingTurns(watched, await open(watched, 1, { watchers: 50 })),
  ];
  return alternate(sides, { warmUp: 50, count: 300 });
}

/** Every third play is a caught lie, which keeps the hands level and the game from ending. */
export async function longGame([young, old]) {
  const [[youngTable], [oldTable]] = [await open(young, 1), await open(old, 1)];
  const counting = (server, table) => {
    let plays = 0;
    return () => timedTurn(server, table, { challenge: ++plays % 3 === 0 });
  };
  const [youngTurn, oldTurn] = [counting(young, youngTable), counting(old, oldTable)];
  for (let play = 1; play < 1000; play++) await oldTurn();
  let sampled = 0;
  const nearPlayTen = async () => {
    if (sampled++ % 12 === 0) {
      await youngTable.deal();
      for (let play = 1; play < 4; play++) await youngTurn();
    }
    return youngTurn();
  };
  const samples = await alternate([nearPlayTen, oldTurn], { warmUp: 24, count: 240 });
  if (oldTable.gamesDealt > 1) fail("The long game ended early");
  return samples;
}

/** Each game is a caught lie, and then a whole hand that is let go. */
export async function manyGames([server]) {
  const [table] = await open(server, 1);
  const mb = {};
  for (let game = 1; game <= 1000; game++) {
    await turn(table, { challenge: true });
    await turn(table, { all: true });
    if (game % 100 === 0) mb[game] = residentMb(server.pid);
  }
  return mb;
}

export async function fiftyTables(servers) {
  const [rounds, seconds] = [4, 8];
  const sides = [];
  for (const server of servers) {
    const tables = await open(server, 50);
    // This warms the server up, and spreads the games so that they do not all end at once.
    await Promise.all(
      tables.map(async (table, index) => {
        for (let count = 0; count < 10 + (index % TURNS_IN_A_GAME); count++) await turn(table);
      }),
    );
    sides.push({ tables, ms: [] });
  }
  for (let round = 0; round < rounds; round++) {
    // Tables do not take turns with each other. Every server gets the same collisions.
    const offsetsMs = sides[0].tables.map(() => Math.random() * 1000);
    for (const { tables, ms } of sides) {
      const start = performance.now();
      await Promise.all(
        tables.map(async (table, index) => {
          for (let second = 0; second < seconds; second++) {
            await sleep(Math.max(0, start + offsetsMs[index] + second * 1000 - performance.now()));
            ms.push(await turn(table, { withinMs: 800 }));
          }
        }),
      );
    }
  }
  return sides.map(({ ms }, index) => ({ ms, mb: residentMb(servers[index].pid) }));
}

async function open(server, count, options) {
  const tables = [];
  while (tables.length < count) tables.push(await TABLES[server.kind].open(server.url, options));
  return tables;
}

async function turn(table, options) {
  const ms = await table.play(options);
  await table.finishTurn?.(options);
  return ms;
}

async function timedTurn(server, table, options) {
  const before = processorMs(server.pid);
  const ms = await turn(table, options);
  await sleep(REST_MS);
  return { ms, processorMs: processorMs(server.pid) - before };
}

function takingTurns(server, tables) {
  let count = 0;
  return () => timedTurn(server, tables[count++ % tables.length]);
}

/** One turn on each side, round and round, so that the machine's moods fall on all alike. */
async function alternate(sides, { warmUp, count }) {
  const samples = sides.map(() => ({ ms: [], processor_ms: [] }));
  for (let round = -warmUp; round < count; round++) {
    for (const [index, side] of sides.entries()) {
      const { ms, processorMs } = await side();
      if (round < 0) continue;
      samples[index].ms.push(ms);
      samples[index].processor_ms.push(processorMs);
    }
  }
  return samples;
}
