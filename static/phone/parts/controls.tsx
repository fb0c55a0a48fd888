// The small parts that every screen is made of.

import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { language, t, type Suffix } from "../../common/text/i18n";
import { LANGUAGES } from "../../common/text/languages";
import { Fit } from "../../common/ui/fit";
import { LanguagePicker } from "../../common/ui/language-picker";
import "./controls.css";

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  show: "M2 12q10-13 20 0q-10 13-20 0M12 9.5a2.5 2.5 0 1 0 .01 0",
  hide: "M2 12q10-13 20 0q-10 13-20 0M4 21L20 3",
  away: "M4 4h16v16q-4-3-8-14q-4 11-8 14Z",
  react: "M12 3a9 9 0 1 0 .01 0M8 14q4 4.5 8 0M9 9v1M15 9v1",
  back: "M4 12a8 8 0 1 0 2.6-5.9L3.5 9M3.5 4v5h5M12 8v4.5l3 1.5",
  gift: "M12 3v16M5 12l7 8 7-8",
  rules: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 17v.01",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  more: "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  tick: "M5 13l5 5 9-11",
  plus: "M12 5v14M5 12h14",
  onward: "M9 5l7 7-7 7",
  clock: "M12 3a9 9 0 1 0 .01 0M12 7v5l3.5 2",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3q-8 9 0 18q8-9 0-18",
  sliders: "M3 7h18M3 17h18M8 4v6M16 14v6",
  pencil: "M4 20l1-5L16 4l4 4L9 19Z",
  bot: "M4 8h16v12H4ZM12 8V4M9 13v2M15 13v2",
  phone: "M7 3h10v18H7ZM11 17.5h2",
  code: "M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM14 14h2v2M20 15v5h-5",
  film: "M12 3a9 9 0 1 0 .01 0M10 8.5l5.5 3.5-5.5 3.5Z",
  people: "M9 4a4 4 0 1 0 .01 0M2 21q7-11 14 0M17 5q4 3.5 0 7M19 16q2 2 3 5",
  podium: "M9 20V6h6v14M3 20v-8h6M15 15h6v5H3",
  sound: "M3 9h4l5-4v14l-5-4H3ZM16 9q2 3 0 6M19 6q4.5 6 0 12",
};

export const Icon = ({ name }: { name: keyof typeof ICONS }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

export const IconButton = ({
  icon,
  label,
  off,
  onClick,
}: {
  icon: keyof typeof ICONS;
  label: string;
  off?: boolean;
  onClick: () => void;
}) => (
  <button class="button square" aria-label={label} aria-disabled={off} onClick={onClick}>
    <Icon name={icon} />
  </button>
);

export const Tool = ({
  name,
  ...attributes
}: { name: Suffix<"tool"> & keyof typeof ICONS } & Omit<ButtonHTMLAttributes, "name">) => (
  <button class={`tool ${name}`} {...attributes}>
    <Icon name={name} />
    {t(`tool.${name}`)}
  </button>
);

export type Button = {
  label: ComponentChildren;
  kind: string;
  pressed?: boolean;
  onClick: () => unknown;
};

export const Buttons = ({ buttons }: { buttons: Button[] }) =>
  buttons.map(({ label, kind, pressed, onClick }) => (
    <button class={`button ${kind}`} aria-pressed={pressed} onClick={onClick}>
      <Fit as="span">{label}</Fit>
    </button>
  ));

/** A line that leads somewhere: to a sheet, or with `href` to another page. */
export const Item = ({
  icon,
  label,
  about,
  href,
  onClick,
}: {
  icon: keyof typeof ICONS;
  label: string;
  about?: string;
  href?: string;
  onClick?: () => unknown;
}) => {
  const Tag = href ? "a" : "button";
  return (
    <Tag class="item" href={href} onClick={onClick}>
      <Icon name={icon} />
      <span class="grows">
        {label}
        {about && <small>{about}</small>}
      </span>
    </Tag>
  );
};

export const Switch = ({
  label,
  about,
  on,
  onToggle,
}: {
  label: string;
  about?: string;
  on: boolean;
  onToggle: () => void;
}) => (
  <button class="switch" role="switch" aria-checked={on} onClick={onToggle}>
    <span class="grows">
      {label} {about && <small>{about}</small>}
    </span>
    <span class="track">
      <span class="knob">{on && <Icon name="tick" />}</span>
    </span>
  </button>
);

export const Section = ({
  title,
  children,
}: {
  title: ComponentChildren;
  children: ComponentChildren;
}) => (
  <section class="stack panel">
    <h2 class="shout">{title}</h2>
    {children}
  </section>
);

// One button that names the language in use, and unfolds the others.

/** Not a sheet, since the door offers it before there is a table to open one over. */
export function Language() {
  const [unfolded, setUnfolded] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollIntoView({ block: "nearest" });
  }, [unfolded]);
  return (
    <>
      <button class="item" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
        <Icon name="globe" />
        <span class="grows">
          <span class="for-readers">{t("language")}: </span>
          <span translate={false}>{LANGUAGES[language()]}</span>
        </span>
      </button>
      {unfolded && (
        <div class="unfolded" ref={list}>
          <LanguagePicker />
        </div>
      )}
    </>
  );
}

export const Option = ({
  label,
  about,
  chosen,
  onClick,
}: {
  label: string;
  about: string;
  chosen: boolean;
  onClick: () => unknown;
}) => (
  <button class="option" aria-pressed={chosen} onClick={onClick}>
    <span class="grows">
      <span class="shout">{label}</span> <small>{about}</small>
    </span>
    {chosen && <Icon name="tick" />}
  </button>
);
