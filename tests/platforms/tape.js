// Scenes are staged in today's Chromium. This tapes what one was sent and what was pressed in it,
// and plays the tape back in a browser that Playwright cannot drive.

/** @typedef {{at: number, packet?: string, closed?: boolean, click?: number}} Happening */

const pressable = () => Array.from(document.querySelectorAll("button, summary"));

window.record = () => {
  /** @type {Happening[]} */
  const tape = (window.tape = []);
  const note = (happening) => tape.push({ at: performance.now(), ...happening });
  window.WebSocket = class extends WebSocket {
    constructor(...address) {
      super(...address);
      this.addEventListener("message", ({ data }) => note({ packet: data }));
      this.addEventListener("close", () => note({ closed: true }));
    }
  };
  const noteClick = ({ target }) =>
    note({ click: pressable().findIndex((each) => each.contains(target)) });
  addEventListener("click", noteClick, true);
};

/**
 * The page's clock shows what it showed then, and stops at `endedAt`.
 * @param {Happening[]} tape
 * @param {number} endedAt
 */
window.playBack = async (tape, endedAt) => {
  const pause = (ms) =>
    new Promise((resume) => setTimeout(() => requestAnimationFrame(resume), ms));
  const [STEP_MS, ENTRANCE_MS, LONGEST_GAP_MS] = [100, 600, 8000];
  let now = 0;
  let socket = null;
  const skipTo = (at) => {
    const gap = Math.min(at - now, LONGEST_GAP_MS);
    now = at;
    return pause(Math.max(gap, STEP_MS));
  };
  performance.now = () => now;
  window.WebSocket = class {
    constructor() {
      socket = this;
      setTimeout(() => this.onopen());
    }
    send() {}
    close() {}
  };
  while (!document.querySelector("#app > *")) await pause(STEP_MS);
  for (const { at, packet, closed, click } of tape) {
    await skipTo(at);
    while (!socket && (packet || closed)) await pause(STEP_MS);
    if (packet) socket.onmessage({ data: packet });
    if (closed) socket.onclose({});
    while (click >= pressable().length) await pause(STEP_MS);
    if (click >= 0) pressable()[click].click();
  }
  await pause(STEP_MS);
  await skipTo(endedAt);
  await document.fonts.ready;
  await pause(ENTRANCE_MS);
  await pause(STEP_MS);
  window.playedBack = true;
};
