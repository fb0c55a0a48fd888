// The phone page's entry.

import { loadText } from "../common/text/i18n.js";
import { hearEveryFinger } from "../common/ui/fingers.js";
import { root } from "../common/link/page.js";
import { html, render } from "../common/ui/preact.js";
import { App } from "./app.js";
import { scrollWithArrows } from "./device/arrows.js";
import { ignoreDoubledTaps } from "./device/taps.js";

hearEveryFinger();
ignoreDoubledTaps();
scrollWithArrows();
// The first render draws nothing, but opens the socket while the text is on its way.
render(html`<${App} hasText=${false} />`, root);
loadText(["phone", "figures", "table", "household"]).then(() =>
  render(html`<${App} hasText />`, root),
);
