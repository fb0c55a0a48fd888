// The household's faces at the door, for a phone that knows nobody. One tap joins as that member.

import { Character } from "../../common/art/character.js";
import { fetchOnce } from "../../common/link/fetching.js";
import { t } from "../../common/text/i18n.js";
import { Fit } from "../../common/ui/fit.js";
import { html, useEffect, useState } from "../../common/ui/preact.js";
import { Icon } from "../parts/controls.js";

/** @import { Face } from "../../common/link/view" */

const IN_A_ROW = 5;

/** @param {{choose: (name: string) => unknown, waiting: unknown}} props */
export function Members({ choose, waiting }) {
  const [members, setMembers] = useState(/** @type {Face[] | null} */ (null));
  const [unfolded, setUnfolded] = useState(false);
  useEffect(() => {
    // Without an answer there are just no faces, and a typed name does as well.
    fetchOnce("/members")
      .then((response) => response.json())
      .then(
        (answer) => setMembers(answer.members || []),
        () => setMembers([]),
      );
  }, []);
  if (members === null) return waiting;
  if (members.length === 0) return null;

  const isFolded = !unfolded && members.length > IN_A_ROW;
  const shown = isFolded ? members.slice(0, IN_A_ROW - 1) : members;
  return html`<div class="members">
    <p id="members">${t("join.members")}</p>
    <ul class="faces" style=${{ "--columns": IN_A_ROW }} aria-labelledby="members">
      ${shown.map(
        ({ name, character }) =>
          html`<${Portrait} key=${name} label=${t("ask.me", { name })} name=${name} onClick=${() => choose(name)}>
            <${Character} character=${character} />
          <//>`,
      )}
      ${
        isFolded &&
        html`<${Portrait} name=${t("join.more")} onClick=${() => setUnfolded(true)}>
          <span class="empty-chair"><${Icon} name="more" /></span>
        <//>`
      }
    </ul>
  </div>`;
}

/** @param {{name: string, label?: string, onClick: () => unknown, children: unknown}} props */
const Portrait = ({ name, label, onClick, children }) =>
  html`<li>
    <button type="button" class="sitter" aria-label=${label} onClick=${onClick}>
      <span class="portrait">${children}</span>
      <${Fit} as="span" class="sitter-name"><bdi>${name}</bdi><//>
    </button>
  </li>`;
