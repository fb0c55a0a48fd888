// The phone page's entry.

import { loadText } from "../common/text/i18n";
import { hearEveryFinger } from "../common/ui/fingers";
import { root } from "../common/link/page";
import { render } from "preact";
import { App } from "./app";
import { scrollWithArrows } from "./device/arrows";
import { ignoreDoubledTaps } from "./device/taps";

hearEveryFinger();
ignoreDoubledTaps();
scrollWithArrows();
// The first render draws nothing, but opens the socket while the text is on its way.
render(<App hasText={false} />, root);
loadText(["phone", "figures", "table", "household"]).then(() => render(<App hasText />, root));
