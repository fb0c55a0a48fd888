// The host's choice of pace, and the way on to each of its timings.

import { PACES } from "../../common/link/facts";
import { t } from "../../common/text/i18n";
import { Item } from "../parts/controls";
import { Sheet, sendAndClose } from "../parts/sheet";
import { TimingsSheet } from "./house-rules";
import { Option } from "./option";

import type { Joined } from "../phone";

export const PaceSheet = ({ phone }: { phone: Joined }) => (
  <Sheet phone={phone} title={t("pace")}>
    {Object.keys(PACES).map((pace) => (
      <Option
        label={t(`pace.${pace}`)}
        about={t(`pace.${pace}.about`)}
        chosen={pace === phone.view.pace}
        onClick={() => sendAndClose(phone, { do: "rules", pace })}
      />
    ))}
    <Item icon="sliders" label={t("timings")} onClick={() => phone.open(TimingsSheet)} />
  </Sheet>
);
