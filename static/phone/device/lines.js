// This phone's lines to the table: one for each person who plays on it, each with their own token.

import { connect } from "../../common/link/connection.js";
import { keepTokens, randomToken, storedTokens, tokensOnDevice } from "../../common/link/token.js";
import { useMemo, useState } from "../../common/ui/preact.js";
import { onceWhileUnanswered } from "./taps.js";

/** @import { Link } from "../../common/link/connection.js" */
/** @import { Act, Reaction } from "../../common/link/view" */

/**
 * One that `isAwaited` was opened by another tab, for someone who has yet to join.
 * @typedef {Link & {token: string, act: Act, isAwaited: boolean}} Line
 */

const device = randomToken();

/** @type {Set<(reaction: Reaction) => void>} */
export const reactionListeners = new Set();

/** @returns {{lines: Line[], setTokens: (tokens: string[]) => void}} There is always a line. */
export function useLines() {
  const [, setChanges] = useState(0);
  const redraw = () => setChanges((count) => count + 1);
  const board = useMemo(() => switchboard(redraw), []);
  return { lines: board.lines(), setTokens: board.setTokens };
}

/** @param {() => void} onChange */
function switchboard(onChange) {
  /** @type {{token: string, act: Act, socket: ReturnType<typeof connect>}[]} */
  let open = [];
  /** @type {Set<string>} */
  const awaited = new Set();
  let stored = "";

  /** @param {string} token */
  function dial(token) {
    /** @param {Reaction} reaction Every line hears each one, so only the first passes it on. */
    const onReaction = (reaction) => {
      if (token === open[0].token) reactionListeners.forEach((listener) => listener(reaction));
    };
    const socket = connect({ token, device, onReaction }, ({ view }) => {
      if (view && view.you) awaited.delete(token);
      followOtherTabs();
      onChange();
    });
    return { token, socket, act: onceWhileUnanswered(socket.act) };
  }

  /** @param {string[]} tokens */
  function plugIn(tokens) {
    open.filter(({ token }) => !tokens.includes(token)).forEach(({ socket }) => socket.close());
    open = tokens.map((token) => open.find((each) => each.token === token) || dial(token));
  }

  /** A tab that did not know of a second person would show the first one's hand to them. */
  function followOtherTabs() {
    const tokens = storedTokens();
    if (tokens.length === 0 || tokens.join() === stored) return;
    stored = tokens.join();
    const added = tokens.filter((token) => open.every((each) => each.token !== token));
    added.forEach((token) => awaited.add(token));
    plugIn(tokens);
    onChange();
  }

  plugIn(tokensOnDevice());
  stored = storedTokens().join();
  // A tab in the background may be frozen, and hear of nothing until it is shown again.
  for (const type of ["storage", "visibilitychange", "pageshow", "focus"]) {
    window.addEventListener(type, followOtherTabs);
  }
  return {
    lines: () =>
      open.map(({ token, act, socket }) => ({
        ...socket.link,
        token,
        act,
        isAwaited: awaited.has(token),
      })),
    /** @param {string[]} tokens */
    setTokens(tokens) {
      keepTokens(tokens);
      stored = storedTokens().join();
      plugIn(tokens);
      onChange();
    },
  };
}
