import assert from "node:assert/strict";
import { test } from "vitest";

import { pass, wifi } from "./wifi.js";

const { connect } = await import("../../../../static/common/connection/connection");

const { document, window } = globalThis;
const CALL = { do: "challenge", turn: 7 };
const TOO_LATE = { ok: false, error: "too_late" };

/** A phone that has been connected for a while. `links` is all that its page was told. */
async function phone(context, { oneWayMs = 2, view } = {}) {
  wifi.reset(view);
  wifi.oneWayMs = oneWayMs;
  const links = [];
  const connection = connect({ token: "fox" }, (link) => links.push(link));
  context.onTestFinished(() => (connection.close(), wifi.begin(null), pass(5000)));
  await pass(10_500);
  return Object.assign(connection, { links });
}

/** `answer` appears on what this returns. */
function tap(connection, command) {
  const tapped = {};
  connection.act(command).then((answer) => (tapped.answer = answer));
  return tapped;
}

const commands = () => wifi.heard.filter((name) => name !== "ping");

test("a call into a socket that died unnoticed lands within half a second", async (context) => {
  const fox = await phone(context);
  wifi.begin("drop");
  wifi.begin(null);
  const tapped = tap(fox, CALL);
  await pass(500);
  assert.deepEqual([tapped.answer, commands()], [{ ok: true }, ["challenge"]]);
  assert.ok(fox.links.every(({ online, doubtful }) => online && !doubtful));
});

for (const fault of ["drop", "stall", "refuse"]) {
  test(`a ${fault} is noticed in 3 s and mended in 1 s, the tenth as the first`, async (context) => {
    const fox = await phone(context);
    for (let outage = 1; outage <= 10; outage++) {
      wifi.begin(fault);
      wifi.publish({ turn: 7 + outage });
      assert.ok((await pass(3000, () => !fox.link.online)) <= 3000);
      await pass(outage ** 2 * 370);
      wifi.begin(null);
      const isRight = () => fox.link.online && fox.link.view.turn === 7 + outage;
      assert.ok((await pass(1000, isRight)) <= 1000, `outage ${outage}`);
      await pass(outage * 130);
    }
    await pass(1000);
    assert.equal(wifi.sockets.filter(({ closed }) => !closed).length, 1);
  });
}

test("a long outage tries few WebSockets, since browsers punish many", async (context) => {
  await phone(context);
  wifi.begin("refuse");
  await pass(60_000);
  assert.ok(wifi.sockets.length <= 12, `${wifi.sockets.length} sockets`);
});

test("a call made while offline waits for the link, and a new bot does not", async (context) => {
  const fox = await phone(context);
  wifi.begin("refuse");
  const [call, bot] = [tap(fox, CALL), tap(fox, { do: "add_bot" })];
  await pass(8000);
  assert.deepEqual([call.answer, bot.answer.error], [undefined, "offline"]);
  wifi.begin(null);
  await pass(1000);
  assert.deepEqual([call.answer, commands()], [{ ok: true }, ["challenge"]]);
});

test("a command that names no turn is not sent twice, and is soon given up", async (context) => {
  const fox = await phone(context);
  wifi.begin("drop");
  wifi.begin(null);
  const tapped = tap(fox, { do: "add_bot" });
  await pass(1000);
  assert.deepEqual([tapped.answer.error, commands()], ["no_answer", []]);
});

for (const [challenger, answer] of [
  [1, { ok: true }],
  [2, TOO_LATE],
]) {
  test(`a repeated call is answered by the view, where seat ${challenger} called`, async (context) => {
    const fox = await phone(context);
    wifi.answer = () => {
      wifi.sockets[0].dead = true;
      wifi.publish({ phase: "reveal", reveal: { challenger } });
      return TOO_LATE;
    };
    const tapped = tap(fox, CALL);
    await pass(1000);
    assert.deepEqual([tapped.answer, commands()], [answer, ["challenge", "challenge"]]);
  });
}

for (const [when, oneWayMs] of [
  ["from the start", 400],
  ["all at once", 2],
]) {
  test(`a link that is slow ${when} is kept, and shows no trouble`, async (context) => {
    const fox = await phone(context, { oneWayMs });
    wifi.oneWayMs = 400;
    for (let news = 0; news < 40; news++) {
      wifi.publish({ ms_left: 5000 - news });
      await pass(700);
    }
    assert.deepEqual(
      wifi.sockets.filter(({ closed }) => !closed),
      wifi.sockets.slice(0, 1),
    );
    assert.ok(fox.links.every(({ online, doubtful }) => online && !doubtful));
  });

  test(`the bar allows for a link that is slow ${when}`, async (context) => {
    const fox = await phone(context, { oneWayMs });
    wifi.oneWayMs = 400;
    await pass(1500);
    for (const change of [{ ms_left: 5000 }, { pile: 3 }]) {
      wifi.publish(change);
      await pass(400);
      assert.equal(fox.link.view.ms_left, 4200);
    }
    wifi.publish({ phase: "reveal" });
    await pass(400);
    assert.equal(fox.link.view.ms_left, 5000, "or the verdict would show before the TV's");
  });
}

test("a timer that was stuck on the way is fetched afresh", async (context) => {
  const fox = await phone(context);
  wifi.begin("stall");
  wifi.publish({ ms_left: 4000 });
  await pass(2500);
  wifi.view.ms_left = 1500;
  wifi.begin(null);
  await pass(1000);
  assert.equal(fox.link.view.ms_left, 1500 - 4);
});

test("the heart beats each second in a game, seldom between games, and never unseen", async (context) => {
  await phone(context, { view: { phase: "lobby" } });
  const beatsIn = async (ms) => ((wifi.heard = []), await pass(ms), wifi.heard.length);
  assert.equal(await beatsIn(20_000), 4);
  wifi.publish({ phase: "play" });
  await pass(100);
  assert.equal(await beatsIn(20_000), 20);
  document.hidden = true;
  assert.equal(await beatsIn(20_000), 0);
  document.hidden = false;
  window.dispatchEvent(new Event("visibilitychange"));
  assert.equal(await beatsIn(100), 1);
  assert.equal(wifi.knocks, 0);
});
