// The host's remote for the show: its sound, its music, its voice, and where it is seen.

import type { Command } from "../../common/generated/types";
import { t } from "../../common/text/i18n";
import { Switch } from "../parts/controls";
import { Sheet } from "../parts/sheet";
import type { Joined } from "../types";

const MUSIC_LEVELS = [0, 1, 2, 3] as const;

export function SoundSheet({ phone }: { phone: Joined }) {
  const { show } = phone.view;
  const set = (change: Omit<Extract<Command, { do: "show" }>, "do">) => () =>
    phone.send({ do: "show", ...change });
  const toggle = (name: "muted" | "voice" | "unseen") => (
    <Switch
      label={t(`sound.${name}`)}
      about={t(`sound.${name}.about`)}
      on={show[name]}
      onToggle={set({ [name]: !show[name] })}
    />
  );
  return (
    <Sheet title={t("sound")}>
      {toggle("muted")}
      <h3>{t("sound.music")}</h3>
      <div class="trio" role="group" aria-label={t("sound.music")}>
        {MUSIC_LEVELS.map((music) => (
          <button class="button" aria-pressed={music === show.music} onClick={set({ music })}>
            {t(`sound.music.${music}`)}
          </button>
        ))}
      </div>
      {toggle("voice")}
      {show.tv ? toggle("unseen") : <p class="aside">{t("sound.no_tv")}</p>}
    </Sheet>
  );
}
