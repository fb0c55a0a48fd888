// Every phone's screen while the demonstration runs.

import { Demo } from "../../common/demo/demo";
import { t } from "../../common/text/i18n";
import { useSettled } from "../../common/ui/taps";
import { Notices, Offline } from "../parts/notices";
import { TopBar, roleOf } from "../parts/top-bar";
import type { Joined } from "../types";

export function Demonstration({ phone }: { phone: Joined }) {
  const { view, send } = phone;
  const { on_phones } = view.show;
  // It stands where Start was, and a second tap on that must not skip the lesson.
  const settled = useSettled();
  return (
    <div class="page lobby">
      <TopBar phone={phone} status={roleOf(view.you)} />
      <main class="stack demonstration" tabindex={0} data-landing data-scrolls>
        <Offline phone={phone} />
        <Notices phone={phone} />
        {on_phones ? (
          <div class="table-pieces demo-on-phone">
            <Demo view={view} />
          </div>
        ) : (
          <div class="welcome">
            <h1 class="shout">{t("look_up")}</h1>
            <p>{t("teach.on")}</p>
          </div>
        )}
      </main>
      {view.you.host && (
        <footer class="stack">
          <button
            class="button"
            aria-disabled={!settled}
            onClick={() => settled && send({ do: "demo", on: false })}
          >
            {t(view.lesson?.then_deal ? "teach.to_the_deal" : "teach.skip")}
          </button>
        </footer>
      )}
    </div>
  );
}
