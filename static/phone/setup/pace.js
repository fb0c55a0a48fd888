// The host's choice of pace, and the way on to each of its timings.

import { PACES } from "../../common/link/facts.js";
import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { Item } from "../parts/controls.js";
import { Sheet, sendAndClose } from "../parts/sheet.js";
import { TimingsSheet } from "./house-rules.js";
import { Option } from "./option.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined}} props */
export const PaceSheet = ({ phone }) =>
  html`<${Sheet} phone=${phone} title=${t("pace")}>
    ${Object.keys(PACES).map(
      (pace) =>
        html`<${Option}
          label=${t(`pace.${pace}`)}
          about=${t(`pace.${pace}.about`)}
          chosen=${pace === phone.view.pace}
          onClick=${() => sendAndClose(phone, { do: "rules", pace })}
        />`,
    )}
    <${Item} icon="sliders" label=${t("timings")} onClick=${() => phone.open(TimingsSheet)} />
  <//>`;
