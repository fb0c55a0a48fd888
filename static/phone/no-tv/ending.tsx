// The recap, or a match's ceremony, filling a phone that has no TV to look at.

import { useEffect, useRef } from "preact/hooks";
import { Ceremony } from "../../common/match/ceremony";
import { Recap } from "../../common/recap/recap";
import { t } from "../../common/text/i18n";
import { Fit } from "../../common/ui/fit";
import { useSettled } from "../../common/ui/taps";
import { Pieces } from "../match/pieces";
import { Notices, Offline } from "../parts/notices";
import { TopBar, roleOf } from "../parts/top-bar";
import type { Joined } from "../types";
import "./ending.css";

export function Ending({ phone, onClose }: { phone: Joined; onClose: () => void }) {
  const { view, ending } = phone;
  // It comes up by itself, perhaps under a thumb that was on its way to something else.
  const settled = useSettled();
  const main = useRef<HTMLElement>(null);
  const slide = ending?.slides[ending.slide];
  // With large text a slide is taller than the screen, so it scrolls to its last line half way through.
  useEffect(() => {
    const box = main.current!;
    box.scrollTop = 0;
    const timer = setTimeout(
      () => box.scrollTo({ top: box.scrollHeight, behavior: "smooth" }),
      (slide?.ms ?? 0) / 2,
    );
    return () => clearTimeout(timer);
  }, [ending?.slide]);
  const button = (label: string, act: () => unknown) => (
    <button class="button" aria-disabled={!settled} onClick={() => settled && act()}>
      <Fit as="span">{label}</Fit>
    </button>
  );
  return (
    <div class="page lobby ending">
      <TopBar phone={phone} status={roleOf(view.you)} />
      <main ref={main} tabindex={0} data-landing data-scrolls>
        <Offline phone={phone} />
        <Notices phone={phone} />
        {ending?.part === "recap" ? (
          <Recap view={view} ending={ending} />
        ) : (
          <Pieces>
            <Ceremony view={view} match={view.match!} ending={ending!} />
          </Pieces>
        )}
      </main>
      <footer class="pair">
        {button(t("close"), onClose)}
        {view.you.host && button(t("over.skip"), () => phone.send({ do: "skip_recap" }))}
      </footer>
    </div>
  );
}
