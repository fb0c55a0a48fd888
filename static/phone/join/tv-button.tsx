// For a TV on which someone has typed the bare address with a remote.

import { useLayoutEffect, useRef } from "preact/hooks";
import { tablePath } from "../../common/page";
import { t } from "../../common/text/i18n";
import { isTheTv, setIsTheTv } from "../../common/ui/tv-screen";

/** A TV's browser calls itself 960 by 540 at the least. No phone is as high when on its side. */
const BIG_SCREEN = "(orientation: landscape) and (min-width: 800px) and (min-height: 450px)";

const TV_PAGE = `.${tablePath}/tv`;

/** Not if one of our own links led here, as the TV's "Join in a new window" does. */
export function leaveForTheTvPage() {
  const isLeaving = isTheTv() && !document.referrer.startsWith(document.baseURI);
  if (isLeaving) location.replace(TV_PAGE);
  return isLeaving;
}

export function TvButton() {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), []);
  const choose = () => {
    setIsTheTv(true);
    location.replace(TV_PAGE);
  };
  return matchMedia(BIG_SCREEN).matches ? (
    <button class="button big be-the-tv" ref={button} onClick={choose}>
      {t("is_the_tv")}
    </button>
  ) : null;
}
