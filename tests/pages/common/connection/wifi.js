// A clock, a network and just enough of a server, for the real link and its library to run on.

const { document } = globalThis;

const settled = () => new Promise((done) => setImmediate(done));

let now = 0;
const timers = new Set();
performance.now = () => now;
globalThis.setTimeout = (call, ms = 0, ...values) => {
  const timer = { at: now + Math.max(0, ms), ring: () => call(...values) };
  timers.add(timer);
  return timer;
};
globalThis.clearTimeout = (timer) => timers.delete(timer);

/** Moves the clock on, or only until `done()`. Resolves to the milliseconds that went by. */
export async function pass(ms, done = () => false) {
  const from = now;
  for (await settled(); !done(); await settled()) {
    const [next] = Array.from(timers).sort((a, b) => a.at - b.at);
    if (!next || next.at > from + ms) return ((now = from + ms), done() ? ms : Infinity);
    timers.delete(next);
    now = next.at;
    next.ring();
  }
  return now - from;
}

const IN_A_WINDOW = { phase: "challenge", turn: 7, ms_left: 5000, recent: [], reveal: null };

/** Set `oneWayMs` to slow it. `fault` is null, "drop", "stall" or "refuse". */
export const wifi = {
  reset(view = {}) {
    const you = { seat: 1, can: ["challenge"], hand: ["AS"] };
    Object.assign(this, { oneWayMs: 2, fault: null, sockets: [], stuck: [], heard: [], knocks: 0 });
    Object.assign(this, { view: { ...IN_A_WINDOW, you, ...view }, answer: () => ({ ok: true }) });
  },
  begin(fault) {
    this.fault = fault;
    if (fault === "drop") this.sockets.forEach((socket) => (socket.dead = true));
    if (fault === "refuse")
      this.sockets.forEach((socket) => socket.closed || (socket.close(), socket.onclose({})));
    if (!fault) this.stuck.splice(0).forEach((arrive) => arrive());
  },
  publish(change) {
    this.view = { ...this.view, ...change };
    this.sockets.forEach((socket) => socket.greeted && socket.tell("change", change));
  },
  carry(legs, arrive) {
    const land = () => (this.fault === "stall" ? this.stuck.push(arrive) : arrive());
    setTimeout(land, legs * this.oneWayMs);
  },
};

class Socket {
  constructor() {
    wifi.sockets.push(this);
    this.dead = wifi.fault === "drop";
    const hello = { sid: "", upgrades: [], pingInterval: 5000, pingTimeout: 10 ** 9 };
    if (wifi.fault === "refuse") wifi.carry(2, () => this.onerror({}));
    else
      this.carry(4, () => (this.onopen(), this.onmessage({ data: `0${JSON.stringify(hello)}` })));
  }

  carry(legs, arrive) {
    wifi.carry(legs, () => this.dead || this.closed || arrive());
  }

  reply(data) {
    this.carry(1, () => this.onmessage({ data }));
  }

  tell(name, body) {
    this.reply(`42${JSON.stringify([name, body])}`);
  }

  send(packet) {
    this.carry(1, () => {
      const [, kind, id, body] = /^(4\d)(\d*)(.*)/.exec(packet);
      if (kind === "40") {
        this.greeted = true;
        this.reply('40{"sid":"one"}');
        this.tell("view", wifi.view);
      } else if (kind === "42") {
        const [, command] = JSON.parse(body);
        wifi.heard.push(command.do);
        const answer = command.do === "ping" ? { ok: true } : wifi.answer(command);
        this.reply(`43${id}${JSON.stringify([answer])}`);
      }
    });
  }

  close() {
    this.closed = true;
  }
}

globalThis.WebSocket = Socket;
document.images = [];
globalThis.self = globalThis;
globalThis.fetch = (_url, { signal }) =>
  new Promise((resolve, reject) => {
    const answer = { ok: true, json: async () => document.body.dataset, arrayBuffer() {} };
    wifi.knocks += 1;
    signal.addEventListener("abort", reject);
    if (wifi.fault === "refuse") wifi.carry(2, reject);
    else if (wifi.fault !== "drop")
      wifi.carry(4, () => resolve({ ...answer, clone: () => answer }));
  });
