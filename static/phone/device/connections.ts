// This phone's lines to the table: one for each person who plays on it, each with their own token.

import { connect } from "../../common/connection/connection";
import { keepTokens, randomToken, storedTokens, tokensOnDevice } from "../../common/connection/token";
import { useMemo, useState } from "preact/hooks";
import { onceWhileUnanswered } from "./taps";

import type { Link } from "../../common/connection/connection";
import type { Act, Reaction } from "../../common/generated/types";

/** One that `isAwaited` was opened by another tab, for someone who has yet to join. */
export type Line = Link & { token: string; act: Act; isAwaited: boolean };

const device = randomToken();

export const reactionListeners: Set<(reaction: Reaction) => void> = new Set();

/** @returns There is always a line. */
export function useLines(): { lines: Line[]; setTokens: (tokens: string[]) => void } {
  const [, setChanges] = useState(0);
  const redraw = () => setChanges((count) => count + 1);
  const board = useMemo(() => switchboard(redraw), []);
  return { lines: board.lines(), setTokens: board.setTokens };
}

function switchboard(onChange: () => void) {
  let open: { token: string; act: Act; socket: ReturnType<typeof connect> }[] = [];
  const awaited: Set<string> = new Set();
  let stored = "";

  function dial(token: string) {
    /** @param reaction Every line hears each one, so only the first passes it on. */
    const onReaction = (reaction: Reaction) => {
      if (token === open[0].token) reactionListeners.forEach((listener) => listener(reaction));
    };
    const socket = connect({ token, device, onReaction }, ({ view }) => {
      if (view && view.you) awaited.delete(token);
      followOtherTabs();
      onChange();
    });
    return { token, socket, act: onceWhileUnanswered(socket.act) };
  }

  function plugIn(tokens: string[]) {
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
    setTokens(tokens: string[]) {
      keepTokens(tokens);
      stored = storedTokens().join();
      plugIn(tokens);
      onChange();
    },
  };
}
