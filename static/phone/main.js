// The phone page's entry.

import { loadText } from "../common/text/i18n.js";
import { root } from "../common/link/page.js";
import { html, render } from "../common/ui/preact.js";
import { App } from "./app.js";
import { ignoreDoubledTaps } from "./device/taps.js";

ignoreDoubledTaps();
loadText(["phone", "figures"]).then(() => render(html`<${App} />`, root));
