// Runs before a page's own scripts. The page gets recorded views in place of a table, and a clock
// that stands still, so what it draws does not depend on how fast the machine is.

(() => {
  const MOST_FRAMES = 100;
  const START_DATE_MS = 1_800_000_000_000;

  /** Counts everything that could change the picture. */
  let stirs = 0;
  const underWay = new Set();

  function awaited(promise) {
    const done = promise.then(Boolean, Boolean).then(() => underWay.delete(done) && stirs++);
    underWay.add(done);
    return promise;
  }

  function watch(owner, name) {
    const real = owner[name];
    owner[name] = function (...given) {
      return awaited(real.apply(this, given));
    };
  }
  watch(window, "fetch");
  for (const name of ["json", "text", "arrayBuffer"]) watch(Response.prototype, name);

  const loaded = (element) =>
    new Promise((done) =>
      ["load", "error"].forEach((type) => element.addEventListener(type, done)),
    );

  // ---- The clock

  let now = 0;
  let lastTimer = 0;
  const timers = new Map();
  const timer =
    (repeats) =>
    (act, ms = 0, ...given) => {
      timers.set(++lastTimer, { at: now + ms, ms, repeats, act: () => act(...given) });
      return lastTimer;
    };
  Object.assign(window, { setTimeout: timer(false), setInterval: timer(true) });
  window.clearTimeout = window.clearInterval = (id) => timers.delete(id);
  performance.now = () => now;
  Date.now = () => START_DATE_MS + now;

  function ringTimers() {
    for (const [id, each] of [...timers]) {
      if (each.at > now || !timers.has(id)) continue;
      if (each.repeats) each.at = now + each.ms;
      else timers.delete(id);
      stirs++;
      Promise.resolve().then(each.act);
    }
  }

  // ---- The table

  const sockets = new Set();
  let views = {};

  window.WebSocket = class {
    constructor() {
      const never = 1e9;
      const hello = { sid: "film", upgrades: [], pingInterval: never, pingTimeout: never };
      queueMicrotask(() => this.onopen());
      this.hear(`0${JSON.stringify(hello)}`);
    }
    hear(data) {
      queueMicrotask(() => this.onmessage({ data }));
    }
    send(packet) {
      const [, number, body] = packet.match(/^42(\d+)(.*)/s) || [];
      if (number) awaited(this.ask(JSON.parse(body)[1], number));
      if (!packet.startsWith("40")) return;
      this.token = JSON.parse(packet.slice(2)).token || "";
      sockets.add(this);
      this.hear('40{"sid":"film"}');
      if (views[this.token]) this.show();
      else awaited(this.ask(null));
    }
    /** A null command only says that this token has connected. */
    async ask(command, number) {
      const { answer, frame } = JSON.parse(await window.askTheTable(this.token, command));
      if (frame) await draw(frame);
      if (command) this.hear(`43${number}[${JSON.stringify(answer)}]`);
    }
    show() {
      if (views[this.token]) this.hear(`42${JSON.stringify(["view", views[this.token]])}`);
    }
    close() {
      sockets.delete(this);
    }
  };

  async function draw(frame) {
    views = frame;
    for (const socket of [...sockets]) await socket.show();
  }

  // ---- The device

  localStorage.clear();
  const [, language] = document.cookie.match(/film_language=([\w-]+)/);
  Object.defineProperty(navigator, "languages", { value: [language] });
  // A real step back takes a while that cannot be waited for.
  history.pushState = () => {};

  let sawAHand = false;
  new MutationObserver((changes) => {
    stirs++;
    sawAHand ||= document.querySelector("[data-card]") !== null;
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    const sheets = added.filter((node) => node.rel === "stylesheet" && !node.sheet);
    if (document.readyState === "complete") sheets.map(loaded).forEach(awaited);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });

  /** Resize observers answer within a frame, after its callbacks. */
  const afterAFrame = () =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = done;
      requestAnimationFrame(() => port2.postMessage(0));
    });

  async function comeToRest() {
    for (let frames = 0; frames < MOST_FRAMES; frames++) {
      while (underWay.size) await Promise.all(underWay);
      const before = stirs;
      await afterAFrame();
      ringTimers();
      if (document.fonts.status === "loading") awaited(document.fonts.ready);
      for (const image of document.images) if (!image.complete) awaited(loaded(image));
      for (const animation of document.getAnimations()) {
        const ends = animation.effect.getComputedTiming().endTime < Infinity;
        if (ends && animation.playState !== "finished") animation.finish();
      }
      if (stirs === before && underWay.size === 0) return;
    }
    throw new Error("The page never stops changing.");
  }

  // Painting would take most of the time, and boxes can be measured without it.
  const dark = new CSSStyleSheet();
  dark.replaceSync("body { opacity: 0 }");
  document.adoptedStyleSheets = [dark];

  window.projector = {
    awaited,
    comeToRest,
    light: (isOn) => (dark.disabled = isOn),
    async inspect(look) {
      await comeToRest();
      dark.disabled = true;
      const found = look();
      dark.disabled = false;
      return found;
    },
    /** Each is a view for every token on this device. */
    async show(...frames) {
      for (const frame of frames) {
        await draw(frame);
        while (underWay.size) await Promise.all(underWay);
      }
    },
    skip(ms) {
      now += ms;
      ringTimers();
    },
    views: () => [...sockets].map(({ token }) => views[token]).filter(Boolean),
    tokens: () => [...sockets].map(({ token }) => token),
    /** Whether any card of a hand was in the page, however briefly, since this was last asked. */
    sawAHand() {
      const saw = sawAHand;
      sawAHand = false;
      return saw;
    },
  };
})();
