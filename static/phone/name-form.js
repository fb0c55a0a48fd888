// The name field, for joining and for changing a name. A refusal shows in place and keeps the typing.

import { t } from "../common/i18n.js";
import { remember } from "../common/settings.js";
import { html, useRef, useState } from "../common/ui.js";
import { refusalText } from "../common/words.js";

/** @import { Refusal } from "../common/view" */
/** @import { Phone } from "./phone" */

/** @param {{phone: Phone, initial: string, action: string}} props */
export function NameForm({ phone, initial, action }) {
  const { you } = phone.view;
  const [name, setName] = useState(initial);
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));

  /** @param {boolean} watch */
  async function join(watch) {
    const answer = await phone.act({ do: "join", name, watch });
    if (answer.ok) {
      remember("name", name);
      if (you) phone.close();
    } else {
      setRefusal(answer);
      // The way back to an away seat is further down, where a keyboard would cover it.
      if (field.current && answer.error !== "name_away") field.current.focus();
    }
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    join(false);
  }

  /** @param {{currentTarget: HTMLInputElement}} event */
  function edit({ currentTarget }) {
    setName(currentTarget.value);
    setRefusal(null);
  }

  return html`<form class="stack" onSubmit=${submit}>
    <label for="name">${t("name")}</label>
    <input
      id="name"
      class="field"
      dir="auto"
      autocomplete="nickname"
      autocapitalize="words"
      spellcheck=${false}
      enterkeyhint="go"
      aria-invalid=${refusal !== null}
      aria-describedby="name-refusal"
      value=${name}
      onInput=${edit}
      ref=${field}
    />
    <p class="refusal" id="name-refusal" role="alert">${refusal && refusalText(refusal)}</p>
    <button class="button gold big">${action}</button>
    ${!you && html`<button type="button" class="button" onClick=${() => join(true)}>${t("join.watch")}</button>`}
  </form>`;
}
