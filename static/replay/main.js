// The replay page: a finished game, step by step, with every card face up.

import { loadText, t, useLanguage } from "../common/text/i18n.js";
import { hearEveryFinger } from "../common/ui/fingers.js";
import { root } from "../common/link/page.js";
import { recall } from "../common/ui/settings.js";
import { classes, html, render, useMemo } from "../common/ui/preact.js";
import { LoadFailed, Masthead, scrollOrMoveFocus, useArrows } from "../common/archive/frame.js";
import { useJson } from "../common/archive/load.js";
import { linkTo } from "../common/archive/way-back.js";
import { Controls, usePlayhead } from "./controls.js";
import { Felt } from "./felt.js";
import { framesOf } from "./frames.js";
import { Hands } from "./hands.js";

/** @import { Replay } from "../common/link/replay" */

/** As this device has it set, on its TV page or its phone page. */
const fourColour = recall("fourColour") === "true";

function ReplayPage() {
  useLanguage();
  useArrows(["ArrowUp", "ArrowDown"], scrollOrMoveFocus);
  const { data, failed, reload } = useJson(`/games/${document.body.dataset.game}.json`);
  return html`
    <${Masthead} title=${t("replay.title")}>
      <a class="button" href="${linkTo("/history")}#${document.body.dataset.game}">${t("history.title")}</a>
    <//>
    <main>
      ${failed && html`<${LoadFailed} retry=${reload} />`}
      ${data && html`<${Table} game=${data} />`}
    </main>
  `;
}

/** @param {{game: Replay}} props */
function Table({ game }) {
  const frames = useMemo(() => framesOf(game), [game]);
  const playhead = usePlayhead(frames.length - 1);
  const frame = frames[playhead.at];
  return html`
    <div class=${classes("replay", fourColour && "four-colour")}>
      <${Felt} game=${game} frame=${frame} announce=${!playhead.running} />
      <${Hands} game=${game} frame=${frame} />
      <${Controls} game=${game} frames=${frames} playhead=${playhead} />
    </div>
  `;
}

hearEveryFinger();
loadText(["history", "recap", "replay"]).then(() => render(html`<${ReplayPage} />`, root));
