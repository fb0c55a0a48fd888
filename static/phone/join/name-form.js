// The name field, for joining and for changing a name. A refusal shows in place and keeps the typing.

import { t } from "../../common/text/i18n.js";
import { lazy } from "../../common/ui/lazy.js";
import { html, useLayoutEffect, useRef, useState } from "../../common/ui/preact.js";
import { refusalText } from "../../common/text/words.js";
import { named } from "../parts/controls.js";
import { sendAndClose } from "../parts/sheet.js";
import { joinAs } from "../standing.js";
import { changeHands, shelvedToken } from "./owners.js";

/** @import { Refusal, View } from "../../common/link/view" */
/** @import { Phone } from "../phone" */

const Members = lazy(() => import("./members.js").then((module) => module.Members));

/** @type {{name: string, watch: boolean} | null} A join that waits for its owner's line to open. */
let returning = null;

/** @param {{phone: Phone, initial: string, action: string}} props */
export function NameForm({ phone, initial, action }) {
  const { you, house } = phone.view;
  const [name, setName] = useState(initial);
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const namesake = seatedNamesake(refusal, phone.view);

  // The way back to an away seat is further down: under a keyboard, or off a small screen.
  useLayoutEffect(() => {
    if (namesake !== "refusal.name_away" || !field.current) return;
    field.current.blur();
    field.current.scrollIntoView();
  }, [refusal, namesake]);

  useLayoutEffect(() => {
    if (returning) join(returning.name, returning.watch);
    returning = null;
  }, []);

  /** @type {(chosen: string, watch?: boolean) => Promise<void>} */
  async function join(chosen, watch = false) {
    const theirs = !you && !phone.household && shelvedToken(phone, chosen);
    if (theirs) {
      returning = { name: chosen, watch };
      changeHands(phone, theirs);
      return;
    }
    setName(chosen);
    const answer = await phone.act(joinAs(chosen, watch));
    if (answer.ok) {
      if (you) phone.close();
    } else {
      setRefusal(answer);
      if (field.current && answer.error !== "name_away") field.current.focus();
    }
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    join(name);
  }

  /** @param {{currentTarget: HTMLInputElement}} event */
  function edit({ currentTarget }) {
    setName(currentTarget.value);
    setRefusal(null);
  }

  // Their place is kept while they are fetched, so that the field does not move under a thumb.
  const place = html`<div class="members" />`;
  const offersMembers = !you && !initial && house.last_evening !== null;
  return html`<form class="stack" onSubmit=${submit}>
    ${offersMembers && html`<${Members} choose=${join} waiting=${place} fallback=${place} />`}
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
    <p class="refusal" id="name-refusal" role="alert">${refusal && (namesake ? t(namesake, refusal.details) : refusalText(refusal))}</p>
    ${refusal && html`<${WatcherAway} phone=${phone} refusal=${refusal} />`}
    <button class="button gold big">${action}</button>
    ${!you && !phone.household && html`<button type="button" class="button" onClick=${() => join(name, true)}>${t("join.watch")}</button>`}
  </form>`;
}

/**
 * The view does not list the audience, so a watcher finds their place again by typing their name.
 * @param {{phone: Phone, refusal: Refusal}} props
 */
function WatcherAway({ phone, refusal: { error, details = {} } }) {
  const { seats, you } = phone.view;
  const hasSeat = you !== null && you.seat !== null;
  if (error !== "name_away" || hasSeat || seats.some(({ id }) => id === details.player))
    return null;
  const ask = () => sendAndClose(phone, { do: "ask_seat", player: details.player });
  return html`<button type="button" class="button" onClick=${ask}>
    <span>${named(["ask.me", details])}</span>
  </button>`;
}

/**
 * Why a newcomer may not have someone's name. It follows the seat, because someone who is changing
 * phones closes the old one while reading this.
 * @param {Refusal | null} refusal
 * @param {View} view
 * @returns {"name.elsewhere" | "refusal.name_away" | null} A catalogue key.
 */
function seatedNamesake(refusal, { you, seats }) {
  const taken = !you && refusal && refusal.details && refusal.details.name;
  if (!taken) return null;
  const seat = seats.find(({ name }) => name === taken);
  if (!seat) return refusal.error === "name_taken" ? "name.elsewhere" : null;
  if (seat.standing === "bot") return null;
  return seat.online ? "name.elsewhere" : "refusal.name_away";
}
