// What the page shows is all in its address. Its own links change that without loading it again.

import { useLayoutEffect } from "preact/hooks";
import { pathOf } from "../common/page";
import { useRedraw } from "../common/ui/hooks";
import { cameFrom } from "./way-back";

const REPLAY = /^games\/([^/?#]+)/;
const OF_THIS_PAGE = /^(history|games\/)/;

/** With neither a game nor a member, it is the list of past games. */
export const inAddress = () => ({
  game: REPLAY.exec(pathOf(location.href))?.[1],
  member: new URLSearchParams(location.search).get("member"),
});

/**
 * A link to the history or a replay. It remembers the way back, and how far the history was turned.
 * @param more For its query.
 */
export function linkTo(path: string, more: Record<string, string | number> = {}) {
  const query = new URLSearchParams(location.search);
  query.delete("member");
  if (cameFrom) query.set("from", cameFrom);
  Object.entries(more).forEach(([name, value]) => query.set(name, String(value)));
  return String(query) ? `${path}?${query}` : path;
}

/** Redraws the calling component after such a link, and after Back or Forward over one. */
export function useLinksInPlace() {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    // The server's base is relative to the first address, and a replay's is a folder deeper.
    document.querySelector("base")!.href = document.baseURI;
    const follow = (event: MouseEvent) => {
      const link = (event.target as Element).closest("a");
      const wantsAnotherTab = event.ctrlKey || event.metaKey || event.shiftKey;
      if (!link || !OF_THIS_PAGE.test(pathOf(link.href)) || wantsAnotherTab) return;
      event.preventDefault();
      // So that Back returns to this link.
      if (link.id) history.replaceState(null, "", new URL(`#${link.id}`, location.href));
      history.pushState(null, "", link.href);
      window.scrollTo(0, 0);
      redraw();
    };
    document.addEventListener("click", follow);
    window.addEventListener("popstate", redraw);
    return () => {
      document.removeEventListener("click", follow);
      window.removeEventListener("popstate", redraw);
    };
  }, []);
}
