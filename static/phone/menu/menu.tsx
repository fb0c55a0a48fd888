// The menu, which is one tap away from every screen.

import { useState } from "preact/hooks";
import { inGame, lacksSeat } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { classes } from "../../common/ui/helpers";
import { useDevice, type Preference } from "../device/device";
import { SeatSwitch } from "../lobby/own-place";
import { PodiumAgain } from "../match/last-podium";
import { Item, Language, Switch } from "../parts/controls";
import { Sheet, confirmFirst, openSheet, sendAndClose, type Topic } from "../parts/sheet";
import { AddSheet } from "../setup/add";
import type { Joined } from "../types";
import { PeopleSheet } from "./people";
import { RulesSheet } from "./rules";
import { SoundSheet } from "./sound";

export function Menu({ phone }: { phone: Joined }) {
  const { view } = phone;
  const { host } = view.you;
  const { prefers, toggle } = useDevice();
  const playing = inGame(view);
  // Read once, so that the switch does not vanish from under the finger that turned it off.
  const [hadSeat] = useState(!lacksSeat(view));
  const demonstrate = () => sendAndClose(phone, { do: "demo", on: true });
  // Between turns a shared phone is nobody's, so it offers nothing that is one person's.
  const personal = !playing || !phone.listSharers || phone.putAway !== null;
  const leaving = view.locked ? "leave_locked" : "leave";
  const topic = playing && view.you.seat !== null ? "leave_game" : leaving;
  const preference = (name: Exclude<Preference, "hidden">) => (
    <Switch
      label={t(`prefer.${name}`)}
      about={t(`prefer.${name}.about`)}
      on={prefers[name]}
      onToggle={() => toggle(name)}
    />
  );
  return (
    <Sheet title={t("tool.menu")}>
      {playing && host && <HostControls phone={phone} />}
      <Item icon="rules" label={t("tool.rules")} onClick={() => openSheet(RulesSheet)} />
      {playing && <Item icon="plus" label={t("add.title")} onClick={() => openSheet(AddSheet)} />}
      <Item
        icon="people"
        label={t("people")}
        about={host ? t("people.about") : undefined}
        onClick={() => openSheet(PeopleSheet)}
      />
      {host && <Item icon="sound" label={t("sound")} onClick={() => openSheet(SoundSheet)} />}
      {host && !playing && <Item icon="film" label={t("teach.again")} onClick={demonstrate} />}
      {!playing && <Item icon="clock" label={t("over.history")} href="history" />}
      <PodiumAgain phone={phone} />
      <Language />
      {personal && hadSeat && <SeatSwitch phone={phone} />}
      {preference("fourColour")} {preference("awake")}
      {"vibrate" in navigator && preference("vibrate")}
      {personal && view.you.standing !== "left" && (
        <button
          class="button danger"
          onClick={() => confirmFirst({ topic, command: { do: "leave" } })}
        >
          {t("leave")}
        </button>
      )}
    </Sheet>
  );
}

function HostControls({ phone }: { phone: Joined }) {
  const { paused, game, you } = phone.view;
  const toggle = paused ? "resume" : "pause";
  const confirm = (topic: Topic, command: "end" | "cancel" | "last_orders") => () =>
    confirmFirst({ topic, command: { do: command, game } });
  return (
    <div class={classes("pair", !you.controls.includes("last_orders") && "first-wide")}>
      {(!paused || you.controls.includes("resume")) && (
        <button class="button gold" onClick={() => sendAndClose(phone, { do: toggle })}>
          {t(toggle)}
        </button>
      )}
      {you.controls.includes("last_orders") && (
        <button class="button" onClick={confirm("last_orders", "last_orders")}>
          {t("last_orders")}
        </button>
      )}
      <button class="button danger" onClick={confirm("end", "end")}>
        {t("end")}
      </button>
      <button class="button danger" onClick={confirm("abandon", "cancel")}>
        {t("abandon")}
      </button>
    </div>
  );
}
