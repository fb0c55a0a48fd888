// One of a sheet's several choices, of which one is in force.

import { html } from "../../common/ui/preact.js";
import { Icon } from "../parts/controls.js";

/** @param {{label: string, about: string, chosen: boolean, onClick: () => unknown}} props */
export const Option = ({ label, about, chosen, onClick }) =>
  html`<button class="option" aria-pressed=${chosen} onClick=${onClick}>
    <span class="grows"><span class="shout">${label}</span> <small>${about}</small></span>
    ${chosen && html`<${Icon} name="tick" />`}
  </button>`;
