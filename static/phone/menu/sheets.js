// The sheets that are fetched when first opened, to keep them off the way to a first hand.

import { t } from "../../common/text/i18n.js";
import { lazy } from "../../common/ui/lazy.js";
import { html } from "../../common/ui/preact.js";

/** @import { Phone } from "../phone" */

const InviteSheet = lazy(() => import("./invite.js").then((module) => module.InviteSheet));

export const SoundSheet = lazy(() => import("./sound.js").then((module) => module.SoundSheet));

export const CastSheet = lazy(() => import("../lobby/cast.js").then((module) => module.CastSheet), {
  text: ["cast"],
});

/** @param {{phone: Phone}} props */
export const Invite = ({ phone }) =>
  html`<button class="button" onClick=${() => phone.open(InviteSheet)}>${t("invite")}</button>`;
