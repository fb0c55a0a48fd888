// The menu, which is one tap away from every screen, and the rules.

import { language, t } from "../../common/text/i18n.js";
import { rulesInFull } from "../../common/text/lesson.js";
import { lazy } from "../../common/ui/lazy.js";
import { html, useState } from "../../common/ui/preact.js";
import { presetName } from "../../common/text/words.js";
import { PodiumAgain } from "../match/fetched.js";
import { Item, Switch } from "../parts/controls.js";
import { Language } from "../parts/language.js";
import { Confirm, Sheet, sendAndClose } from "../parts/sheet.js";
import { AddSheet } from "../setup/fetched.js";
import { inGame, isHeldForNextGame, lacksSeat } from "../standing.js";
import { PeopleSheet, SoundSheet } from "./sheets.js";

/** @import { Joined, Preference } from "../phone" */

const ShowdownRules = lazy(() => import("./showdown-rules.js").then((module) => module.Rules), {
  text: ["showdown-teaching"],
});

/** @param {{phone: Joined}} props */
const RulesSheet = ({ phone }) =>
  html`<${Sheet} phone=${phone} title=${t("rules.title", { preset: presetName(phone.view) })}>
    <${phone.view.rules.game === "showdown" ? ShowdownRules : Rules} rules=${phone.view.rules} cushioned=${withCushions(phone.view)} />
    <p class="aside">${t("rules.keys")}</p>
    <button class="button gold" onClick=${phone.close}>${t("rules.done")}</button>
  <//>`;

/** @param {{rules: Joined["view"]["rules"], cushioned: string[]}} props */
const Rules = ({ rules, cushioned }) => html`<ol class="steps">
  ${[...rulesInFull(rules, cushioned), ...shortcuts(rules)].map((sentence) => html`<li>${sentence}</li>`)}
</ol>`;

/** @param {Joined["view"]} view */
const withCushions = ({ seats }) => seats.filter((seat) => seat.cushion).map(({ name }) => name);

/**
 * What a phone's buttons add to the rules.
 * @param {Joined["view"]["rules"]} rules
 */
function shortcuts({ protected_s, challenge_s }) {
  const seconds = Math.min(protected_s, challenge_s).toLocaleString(language());
  return [t("rules.ahead", { seconds }), t("rules.allow"), t("rules.slow")];
}

/** @param {{phone: Joined}} props */
export function Menu({ phone }) {
  const { view, open } = phone;
  const { host } = view.you;
  const playing = inGame(view);
  // Read once, so that the switch does not vanish from under the finger that turned it off.
  const [hadSeat] = useState(!lacksSeat(view));
  const demonstrate = () => sendAndClose(phone, { do: "demo", on: true });
  // Between turns a shared phone is nobody's, so it offers nothing that is one person's.
  const personal = !playing || !phone.household || phone.putAway !== null;
  const topic = playing && view.you.seat !== null ? "leave_game" : "leave";
  /** @param {Preference} name */
  const preference = (name) =>
    html`<${Switch}
      label=${t(`prefer.${name}`)}
      about=${t(`prefer.${name}.about`)}
      on=${phone.prefers[name]}
      onToggle=${() => phone.toggle(name)}
    />`;
  return html`<${Sheet} phone=${phone} title=${t("tool.menu")}>
    ${playing && host && html`<${HostControls} phone=${phone} />`}
    <${Item} icon="rules" label=${t("tool.rules")} onClick=${() => open(RulesSheet)} />
    ${playing && html`<${Item} icon="plus" label=${t("add.title")} onClick=${() => open(AddSheet)} />`}
    <${Item} icon="people" label=${t("people")} about=${host && t("people.about")} onClick=${() => open(PeopleSheet)} />
    ${host && html`<${Item} icon="sound" label=${t("sound")} onClick=${() => open(SoundSheet)} />`}
    ${host && !playing && !view.offer_demo && html`<${Item} icon="film" label=${t("teach.again")} onClick=${demonstrate} />`}
    ${!playing && html`<${Item} icon="clock" label=${t("over.history")} href="/history" />`}
    <${PodiumAgain} phone=${phone} />
    <${Language} />
    ${personal && hadSeat && html`<${SeatSwitch} phone=${phone} />`}
    ${preference("fourColour")} ${preference("awake")}
    ${"vibrate" in navigator && preference("vibrate")}
    ${
      personal &&
      view.you.standing !== "left" &&
      html`<button class="button danger" onClick=${() => open(Confirm, { topic, command: { do: "leave" } })}>
        ${t("leave")}
      </button>`
    }
  <//>`;
}

/** @param {{phone: Joined}} props */
function HostControls({ phone }) {
  const { paused, game } = phone.view;
  const toggle = paused ? "resume" : "pause";
  /** @type {(topic: string, command: string) => () => void} */
  const confirm = (topic, command) => () =>
    phone.open(Confirm, { topic, command: { do: command, game } });
  return html`<div class="pair first-wide">
    <button class="button gold" onClick=${() => sendAndClose(phone, { do: toggle })}>${t(toggle)}</button>
    <button class="button danger" onClick=${confirm("end", "end")}>${t("end")}</button>
    <button class="button danger" onClick=${confirm("abandon", "cancel")}>${t("abandon")}</button>
  </div>`;
}

/** @param {{phone: Joined}} props */
export function SeatSwitch({ phone: { view, send } }) {
  const { next_deal } = view.you;
  const wanted = next_deal === "in" || next_deal === "waiting";
  return html`<${Switch}
    label=${t("sit")}
    about=${isHeldForNextGame(view.you) ? t("held.next") : t(`sit.${next_deal}`)}
    on=${wanted}
    onToggle=${() => send({ do: wanted ? "watch" : "sit" })}
  />`;
}
