// A game as a player sees it: a hand and three buttons.

import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { Frame, useRoom } from "../board/frame.js";
import { story } from "../board/headline.js";
import { useChoice } from "../hand/choice.js";
import { Hand, useLayout } from "../hand/hand.js";
import { Handed, useHanding } from "../hand/handed.js";
import { RankKeys } from "../hand/rank-keys.js";
import { FEW } from "../hand/ranks.js";
import { Smuggled, useSmuggled } from "../hand/smuggled.js";
import { Actions } from "./actions.js";
import { coaching, hint, useLearning } from "./hints.js";
import { PublicTable } from "./public-table.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined}} props */
export function Game({ phone }) {
  const { view } = phone;
  const { hidden } = phone.prefers;
  const handing = useHanding(view);
  const choice = useChoice(phone, handing && handing.way === "got" ? handing.cards : []);
  const { learning, countPlay } = useLearning();
  const smuggled = useSmuggled(view);
  const room = useRoom();
  const hasKeys = view.rules.order === "near" || view.rules.order === "same";
  const needsVoice = view.show.on_phones || view.taught || learning || hasKeys;
  const { layout, crowded } = useLayout(view.you.hand, room, { hidden, needsVoice });
  const chooses = choice.ranks.length > 1 && !view.paused && !view.you.held;
  const count = view.you.hand.length;
  const bar = {
    hideable: true,
    status: hidden ? t("cards", { count }) : html`<${Smuggled} ...${smuggled} />`,
    pleased: !hidden && smuggled.more > 0,
  };

  return html`<${Frame}
    ...${{ phone, bar, room, crowded }}
    story=${story(phone)}
    keys=${chooses && html`<${RankKeys} choice=${choice} />`}
    manyKeys=${chooses && choice.ranks.length > FEW}
    advice=${view.taught ? coaching(phone, choice) : learning ? hint(phone, choice) : null}
    aside=${handing && html`<${Handed} handing=${handing} hidden=${hidden} />`}
    middle=${count > 0 ? layout && html`<${Hand} ...${{ choice, layout, hidden }} />` : html`<${NoCards} phone=${phone} />`}
  >
    <${Actions} phone=${phone} choice=${choice} onPlayed=${countPlay} />
  <//>`;
}

/** @param {{phone: Joined}} props */
function NoCards({ phone }) {
  const { seats, you } = phone.view;
  const { place } = seats[/** @type {number} */ (you.seat)];
  return html`<section class="stack scrolls" data-scrolls tabindex="0" aria-label=${t("people")}>
    ${place && html`<p class="out shout">${t("out")}<br />${t("place.you", { nth: t(`nth.${place}`) })}</p>`}
    <${PublicTable} phone=${phone} />
  </section>`;
}
