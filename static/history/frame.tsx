// What the list of games, a card and a replay share: the top bar, and what stands in for them.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Character } from "../common/art/character";
import { language, t } from "../common/text/i18n";
import { LanguagePicker } from "../common/ui/language-picker";
import { cameFrom } from "./way-back";
import "./frame.css";

export function Masthead({ title, children }: { title: string; children?: ComponentChildren }) {
  const [choosing, setChoosing] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    document.title = `${title} · Cheat Party`;
  }, [title]);
  useLayoutEffect(() => {
    if (choosing) opener.current!.focus();
    setChoosing(false);
  }, [title, language()]);
  return (
    <header class="masthead">
      <h1 class="shout" aria-live="polite">
        {title}
      </h1>
      <nav>
        {children}
        <a class="button" href={`.${cameFrom ?? ""}`}>
          {t("history.back")}
        </a>
      </nav>
      <button
        class="button"
        ref={opener}
        aria-expanded={choosing}
        onClick={() => setChoosing(!choosing)}
      >
        {t("language")}
      </button>
      {choosing && <LanguagePicker />}
    </header>
  );
}

export const LoadFailed = ({ retry }: { retry: () => void }) => (
  <div class="notice" role="alert">
    <p>{t("history.failed")}</p>
    <button class="button is-main" onClick={retry}>
      {t("history.retry")}
    </button>
  </div>
);

export const Nothing = ({ title, hint }: { title: string; hint?: string }) => (
  <div class="notice" role="status">
    <Character character="owl" mood="asleep" />
    <h2 class="shout">{title}</h2>
    {hint && <p>{hint}</p>}
  </div>
);
