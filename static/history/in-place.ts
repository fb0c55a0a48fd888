// Links between the history and a card change the address without loading the page again.

import { useLayoutEffect } from "preact/hooks";
import { useRedraw } from "../common/ui/hooks";

/** Redraws the calling component after such a link, and after Back or Forward over one. */
export function useLinksInPlace() {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    const follow = (event: MouseEvent) => {
      const link = (event.target as Element).closest("a");
      const wantsAnotherTab = event.ctrlKey || event.metaKey || event.shiftKey;
      if (!link || link.pathname !== location.pathname || wantsAnotherTab) return;
      event.preventDefault();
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
