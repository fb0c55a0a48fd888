// The host's choice of game and of pace, and the house rules field by field.

import { useState } from "preact/hooks";
import { PACES, PRESETS, RULE_CHOICES } from "../../common/generated/facts";
import type { Preset, Rules } from "../../common/generated/types";
import { keyIn, language, t } from "../../common/text/i18n";
import { rangeText } from "../../common/text/words";
import { keysOf } from "../../common/ui/helpers";
import { GameCard, LongGame } from "../lobby/game-card";
import { Item, Option, Switch } from "../parts/controls";
import { Sheet, closeSheet, openSheet, sendAndClose } from "../parts/sheet";
import type { Joined } from "../types";
import "./setup.css";

const ON_SHOW: Preset[] = ["classic", "payback", "showdown"];

export function GamesSheet({ phone }: { phone: Joined }) {
  const { preset, pace } = phone.view;
  const chosen = ON_SHOW.some((each) => each === preset) ? [] : [preset];
  return (
    <Sheet title={t("games")}>
      <Games phone={phone} presets={[...chosen, ...ON_SHOW]} />
      <Item icon="more" label={t("games.more")} onClick={() => openSheet(MoreGamesSheet)} />
      <Item
        icon="clock"
        label={t("pace")}
        about={t(`pace.${pace ?? "custom"}`)}
        onClick={() => openSheet(PaceSheet)}
      />
    </Sheet>
  );
}

const MoreGamesSheet = ({ phone }: { phone: Joined }) => (
  <Sheet title={t("games.more")}>
    <Games phone={phone} presets={PRESETS.filter((preset) => !ON_SHOW.includes(preset))} />
    <Item icon="sliders" label={t("house.open")} onClick={() => openSheet(HouseRulesSheet)} />
  </Sheet>
);

/** Null stands for the table's own mix of rules. */
const Games = ({ phone, presets }: { phone: Joined; presets: (Preset | null)[] }) =>
  presets.map((preset) => (
    <GameCard
      key={preset}
      view={phone.view}
      preset={preset}
      chosen={preset === phone.view.preset}
      onClick={() => (preset ? sendAndClose(phone, { do: "rules", preset }) : closeSheet())}
    />
  ));

const PaceSheet = ({ phone }: { phone: Joined }) => (
  <Sheet title={t("pace")}>
    {keysOf(PACES).map((pace) => (
      <Option
        label={t(`pace.${pace}`)}
        about={t(`pace.${pace}.about`)}
        chosen={pace === phone.view.pace}
        onClick={() => sendAndClose(phone, { do: "rules", pace })}
      />
    ))}
    <Item icon="sliders" label={t("timings")} onClick={() => openSheet(TimingsSheet)} />
  </Sheet>
);

type Setting = Exclude<keyof Rules, "game">;

/** A game's card sets `game`, so neither form has it. */
const FIELDS = keysOf(RULE_CHOICES).filter((field) => field !== "game");

/** Those that are counted in seconds. */
const TIMINGS = FIELDS.filter((field) => field.endsWith("_s"));

/** A Showdown's call has no countdown. */
const WINDOWS = ["challenge_s", "protected_s"];

/** The timings that apply to this game. */
export const timings = ({ game }: Rules) =>
  TIMINGS.filter((field) => game !== "showdown" || !WINDOWS.includes(field));

/** The other rules, where they apply to this game. */
export const waysOfPlaying = ({ game }: Rules): Setting[] =>
  game === "showdown" ? ["call"] : FIELDS.filter((field) => !TIMINGS.includes(field));

const COUNTS_OF_CARDS = ["max_cards", "payback", "pickup"];

const HouseRulesSheet = ({ phone }: { phone: Joined }) => (
  <Form phone={phone} title={t("preset.custom")} fields={waysOfPlaying(phone.view.rules)} />
);

const TimingsSheet = ({ phone }: { phone: Joined }) => (
  <Form phone={phone} title={t("timings")} fields={timings(phone.view.rules)} />
);

const Form = ({ phone, title, fields }: { phone: Joined; title: string; fields: Setting[] }) => (
  <Sheet title={title}>
    {fields.map((field) => (
      <Field key={field} phone={phone} field={field} />
    ))}
    <p role="status">{t("length", { length: rangeText(phone.view.range_s) })}</p>
    <LongGame view={phone.view} />
    <button class="button gold" onClick={closeSheet}>
      {t("done")}
    </button>
  </Sheet>
);

function Field({ phone, field }: { phone: Joined; field: Setting }) {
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
        value={String(value)}
        onChange={choose}
      >
        {values.map((each) => (
          <option value={String(each)}>{valueText(field, each)}</option>
        ))}
      </select>
    </div>
  );
}

function valueText(field: Setting, value: Rules[keyof Rules]) {
  if (field === "call") return t(keyIn("call", String(value)));
  if (typeof value !== "number") return t(keyIn("house", `${field}.${value}`));
  if (field === "decks") return t("house.decks.count", { count: value });
  if (value === 0 && (field === "max_cards" || field === "turn_s")) return t("house.no_limit");
  if (value === 0 && COUNTS_OF_CARDS.includes(field)) return t(keyIn("house", `${field}.0`));
  if (COUNTS_OF_CARDS.includes(field)) return t("cards", { count: value });
  return t("house.seconds", { count: value, number: value.toLocaleString(language()) });
}
