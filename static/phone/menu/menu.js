// The menu and the rules: what is one tap away from every screen.

import { language, t } from "../../common/text/i18n.js";
import { rulesInFull } from "../../common/text/lesson.js";
import { html } from "../../common/ui/preact.js";
import { presetName } from "../../common/text/words.js";
import { LanguagePicker } from "../../common/ui/language-picker.js";
import { Section, Switch } from "../parts/controls.js";
import { PeopleSheet } from "../lobby/people.js";
import { Confirm, Sheet, sendAndClose } from "../parts/sheet.js";
import { Invite, SoundSheet } from "./sheets.js";
import { inGame } from "../standing.js";

/** @import { Joined, Preference } from "../phone" */

/** @param {{phone: Joined}} props */
export const RulesSheet = ({ phone }) =>
  html`<${Sheet} phone=${phone} title=${t("rules.title", { preset: presetName(phone.view) })}>
    <ol class="steps">
      ${[...rulesInFull(phone.view.rules), ...shortcuts(phone.view.rules)].map((sentence) => html`<li>${sentence}</li>`)}
    </ol>
    <p class="aside">${t("rules.keys")}</p>
    <button class="button gold" onClick=${phone.close}>${t("rules.done")}</button>
  <//>`;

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
  const playing = inGame(view);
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
    ${playing && view.you.host && html`<${HostControls} phone=${phone} />`}
    ${view.you.host && html`<button class="button" onClick=${() => open(SoundSheet)}>${t("sound")}</button>`}
    <${Invite} phone=${phone} />
    <button class="button" onClick=${() => open(PeopleSheet)}>
      ${t("people")} ${view.you.host && html`<small>${t("people.about")}</small>`}
    </button>
    <button class="button" onClick=${() => open(RulesSheet)}>${t("menu.rules")}</button>
    ${!playing && view.you.host && html`<button class="button" onClick=${() => sendAndClose(phone, { do: "demo", on: true })}>${t("teach.again")}</button>`}
    ${phone.household ? phone.household(phone) : html`<${AddSomeone} phone=${phone} />`}
    ${
      personal &&
      html`<${SeatSwitch} phone=${phone} />
        <${Switch} label=${t("helper")} about=${t("helper.about")} on=${phone.helper.on} onToggle=${phone.helper.toggle} />`
    }
    ${preference("fourColour")} ${preference("awake")}
    ${"vibrate" in navigator && preference("vibrate")}
    <${LanguagePicker} />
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
    about=${t(`sit.${next_deal}`)}
    on=${wanted}
    onToggle=${() => send({ do: wanted ? "watch" : "sit" })}
  />`;
}

/** @param {{phone: Joined}} props */
export const AddSomeone = ({ phone }) =>
  html`<button class="button" onClick=${phone.addSomeone}>
    ${t("share")} <small>${t("share.about")}</small>
  </button>`;

/** @param {{phone: Joined}} props */
export const OnThisPhone = ({ phone }) =>
  phone.household && html`<${Section} title=${t("share.title")}>${phone.household(phone)}<//>`;
