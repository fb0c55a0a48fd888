// The house rules field by field, in two forms: how the game is played, and its timings.

import { RULE_CHOICES } from "../../common/link/facts";
import { lengthText } from "../../common/show/length";
import { language, t } from "../../common/text/i18n";
import { useState } from "preact/hooks";
import { LongGame } from "../games/long-game";
import { Switch } from "../parts/controls";
import { Sheet } from "../parts/sheet";
import { timings, waysOfPlaying } from "./fields";

import type { Rules } from "../../common/link/view";
import type { Joined } from "../phone";

const COUNTS_OF_CARDS = ["max_cards", "payback", "pickup"];

export const HouseRulesSheet = ({ phone }: { phone: Joined }) => (
  <Form phone={phone} title={t("preset.custom")} fields={waysOfPlaying(phone.view.rules)} />
);

export const TimingsSheet = ({ phone }: { phone: Joined }) => (
  <Form phone={phone} title={t("timings")} fields={timings(phone.view.rules)} />
);

const Form = ({ phone, title, fields }: { phone: Joined; title: string; fields: string[] }) => (
  <Sheet phone={phone} title={title}>
    {fields.map((field) => (
      <Field key={field} phone={phone} field={field} />
    ))}
    <p role="status">{t("length", { length: lengthText(phone.view.estimate_s) })}</p>
    <LongGame view={phone.view} />
    <button class="button gold" onClick={phone.close}>
      {t("done")}
    </button>
  </Sheet>
);

function Field({ phone, field }: { phone: Joined; field: keyof Rules }) {
  // Shown until the table answers, so that the list does not jump back meanwhile.
  const [asked, setAsked] = useState<Rules[keyof Rules] | null>(null);
  const value = asked === null ? phone.view.rules[field] : asked;
  const label = t(`house.${field}`);
  const about = t(`house.${field}.about`);
  const set = async (wanted: Rules[keyof Rules]) => {
    setAsked(wanted);
    await phone.send({ do: "rules", rules: { [field]: wanted } });
    setAsked(null);
  };

  if (typeof value === "boolean") {
    return <Switch label={label} about={about} on={value} onToggle={() => set(!value)} />;
  }
  // Another client may have set a number between those on offer.
  const values = [...new Set([...RULE_CHOICES[field], value])] as Rules[keyof Rules][];
  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }) =>
    set(values[currentTarget.selectedIndex]);
  return (
    <div class="rule">
      <label for={field}>{label}</label>
      <small id={`${field}-about`}>{about}</small>
      <select
        id={field}
        class="field"
        aria-describedby={`${field}-about`}
        value={value}
        onChange={choose}
      >
        {values.map((each) => (
          <option value={each}>{valueText(field, each)}</option>
        ))}
      </select>
    </div>
  );
}

function valueText(field: keyof Rules, value: Rules[keyof Rules]) {
  if (field === "call") return t(`call.${value}`);
  if (typeof value !== "number") return t(`house.${field}.${value}`);
  if (field === "decks") return t("house.decks.count", { count: value });
  if (value === 0 && (field === "max_cards" || field === "turn_s")) return t("house.no_limit");
  if (value === 0 && COUNTS_OF_CARDS.includes(field)) return t(`house.${field}.0`);
  if (COUNTS_OF_CARDS.includes(field)) return t("cards", { count: value });
  return t("house.seconds", { count: value, number: value.toLocaleString(language()) });
}
