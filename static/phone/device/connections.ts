// This phone's connections to the table: one for each person who plays on it, each with their own token.

import { useMemo } from "preact/hooks";
import { connect, type Link } from "../../common/connection/connection";
import {
  keepTokens,
  randomToken,
  storedTokens,
  tokensOnDevice,
} from "../../common/connection/token";
import type { Act, Reaction } from "../../common/generated/types";
import { useRedraw } from "../../common/ui/hooks";
import { onceWhileUnanswered } from "../../common/ui/taps";

/** One that `isAwaited` was opened by another tab, for someone who has yet to join. */
export type Connection = Link & { token: string; act: Act; isAwaited: boolean };

const device = randomToken();

export const reactionListeners = new Set<(reaction: Reaction) => void>();

/** @returns There is always a connection. */
export function useConnections(): {
  connections: Connection[];
  setTokens: (tokens: string[]) => void;
} {
  const redraw = useRedraw();
  const board = useMemo(() => switchboard(redraw), []);
  return { connections: board.connections(), setTokens: board.setTokens };
}

function switchboard(onChange: () => void) {
  let open: { token: string; act: Act; socket: ReturnType<typeof connect> }[] = [];
  const awaited = new Set<string>();
  let stored = "";

  function dial(token: string) {
    /** Every connection hears each one, so only the first passes it on. */
    const onReaction = (reaction: Reaction) => {
      if (token === open[0].token) reactionListeners.forEach((listener) => listener(reaction));
    };
    const socket = connect({ token, device, onReaction }, ({ view }) => {
      if (view?.you) awaited.delete(token);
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
    connections: () =>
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
