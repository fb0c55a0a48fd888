// The phone page's entry.

import { loadText } from "../common/i18n.js";
import { root } from "../common/page.js";
import { html, render } from "../common/ui.js";
import { App } from "./app.js";
import { ignoreDoubledTaps } from "./taps.js";

ignoreDoubledTaps();
loadText(["phone", "figures"]).then(() => render(html`<${App} />`, root));
