// The recap, or a match's ceremony, filling a phone that has no TV to look at.

import { Ceremony } from "../../common/match/ceremony";
import { Recap } from "../../common/recap/recap";
import { t } from "../../common/text/i18n";
import { Fit } from "../../common/ui/fit";
import { useSettled } from "../device/taps";
import { Pieces } from "../match/pieces";
import { Notices, Offline } from "../parts/notices";
import { TopBar, roleOf } from "../parts/top-bar";
import type { Joined } from "../types";
import "./ending.css";

export function Ending({ phone, onClose }: { phone: Joined; onClose: () => void }) {
  const { view, ending } = phone;
  // It comes up by itself, perhaps under a thumb that was on its way to something else.
  const settled = useSettled();
  const button = (label: string, act: () => unknown) => (
    <button class="button" aria-disabled={!settled} onClick={() => settled && act()}>
      <Fit as="span">{label}</Fit>
    </button>
  );
  return (
    <div class="page lobby ending">
      <TopBar phone={phone} status={roleOf(view.you)} />
      <main tabindex={0} data-landing data-scrolls>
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
