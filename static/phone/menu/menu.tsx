// The menu, which is one tap away from every screen, and the rules.

import { language, t } from "../../common/text/i18n";
import { rulesInFull } from "../../common/text/lesson";
import { lazy } from "../../common/ui/lazy";
import { useState } from "preact/hooks";
import { presetName } from "../../common/text/words";
import { PodiumAgain } from "../match/last-podium";
import { Item, Switch } from "../parts/controls";
import { Language } from "../parts/controls";
import { Confirm, Sheet, sendAndClose } from "../parts/sheet";
import { AddSheet } from "../setup/fetched";
import { inGame, isHeldForNextGame, lacksSeat } from "../../common/table/situation";
import { PeopleSheet, SoundSheet } from "./sheets";

import type { Joined, Preference } from "../types";

const ShowdownRules = lazy(() => import("./rules").then((module) => module.Rules), {
  text: ["showdown-teaching"],
});

const RulesSheet = ({ phone }: { phone: Joined }) => (
  <Sheet phone={phone} title={t("rules.title", { preset: presetName(phone.view) })}>
    <FIX_phone_view_rules_game______showdown____ShowdownRules___Rules
      rules={phone.view.rules}
      cushioned={withCushions(phone.view)}
    />
    <p class="aside">{t("rules.keys")}</p>
    <button class="button gold" onClick={phone.close}>
      {t("rules.done")}
    </button>
  </Sheet>
);

const Rules = ({ rules, cushioned }: { rules: Joined["view"]["rules"]; cushioned: string[] }) => (
  <ol class="steps">
    {[...rulesInFull(rules, cushioned), ...shortcuts(rules)].map((sentence) => (
      <li>{sentence}</li>
    ))}
  </ol>
);

const withCushions = ({ seats }: Joined["view"]) =>
  seats.filter((seat) => seat.cushion).map(({ name }) => name);

/** What a phone's buttons add to the rules. */
function shortcuts({ protected_s, challenge_s }: Joined["view"]["rules"]) {
  const seconds = Math.min(protected_s, challenge_s).toLocaleString(language());
  return [t("rules.ahead", { seconds }), t("rules.allow"), t("rules.slow")];
}

export function Menu({ phone }: { phone: Joined }) {
  const { view, open } = phone;
  const { host } = view.you;
  const playing = inGame(view);
  // Read once, so that the switch does not vanish from under the finger that turned it off.
  const [hadSeat] = useState(!lacksSeat(view));
  const demonstrate = () => sendAndClose(phone, { do: "demo", on: true });
  // Between turns a shared phone is nobody's, so it offers nothing that is one person's.
  const personal = !playing || !phone.household || phone.putAway !== null;
  const topic = playing && view.you.seat !== null ? "leave_game" : "leave";
  const preference = (name: Preference) => (
    <Switch
      label={t(`prefer.${name}`)}
      about={t(`prefer.${name}.about`)}
      on={phone.prefers[name]}
      onToggle={() => phone.toggle(name)}
    />
  );
  return (
    <Sheet phone={phone} title={t("tool.menu")}>
      {playing && host && <HostControls phone={phone} />}
      <Item icon="rules" label={t("tool.rules")} onClick={() => open(RulesSheet)} />
      {playing && <Item icon="plus" label={t("add.title")} onClick={() => open(AddSheet)} />}
      <Item
        icon="people"
        label={t("people")}
        about={host && t("people.about")}
        onClick={() => open(PeopleSheet)}
      />
      {host && <Item icon="sound" label={t("sound")} onClick={() => open(SoundSheet)} />}
      {host && !playing && !view.offer_demo && (
        <Item icon="film" label={t("teach.again")} onClick={demonstrate} />
      )}
      {!playing && <Item icon="clock" label={t("over.history")} href="/history" />}
      <PodiumAgain phone={phone} />
      <Language />
      {personal && hadSeat && <SeatSwitch phone={phone} />}
      {preference("fourColour")} {preference("awake")}
      {"vibrate" in navigator && preference("vibrate")}
      {personal && view.you.standing !== "left" && (
        <button
          class="button danger"
          onClick={() => open(Confirm, { topic, command: { do: "leave" } })}
        >
          {t("leave")}
        </button>
      )}
    </Sheet>
  );
}

function HostControls({ phone }: { phone: Joined }) {
  const { paused, game } = phone.view;
  const toggle = paused ? "resume" : "pause";
  const confirm =
    (topic: string, command: string): (() => void) =>
    () =>
      phone.open(Confirm, { topic, command: { do: command, game } });
  return (
    <div class="pair first-wide">
      <button class="button gold" onClick={() => sendAndClose(phone, { do: toggle })}>
        {t(toggle)}
      </button>
      <button class="button danger" onClick={confirm("end", "end")}>
        {t("end")}
      </button>
      <button class="button danger" onClick={confirm("abandon", "cancel")}>
        {t("abandon")}
      </button>
    </div>
  );
}

export function SeatSwitch({ phone: { view, send } }: { phone: Joined }) {
  const { next_deal } = view.you;
  const wanted = next_deal === "in" || next_deal === "waiting";
  return (
    <Switch
      label={t("sit")}
      about={isHeldForNextGame(view.you) ? t("held.next") : t(`sit.${next_deal}`)}
      on={wanted}
      onToggle={() => send({ do: wanted ? "watch" : "sit" })}
    />
  );
}
