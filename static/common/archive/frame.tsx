// What the history and replay pages share: their top bar, loading their data, and a remote's arrows.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { fetchPatiently } from "../connection/requests";
import { t } from "../text/i18n";
import { cycleFocus } from "../ui/focus";
import { LanguagePicker } from "../ui/language-picker";
import { ReturnForTheDeal, cameFrom } from "./way-back";
import "./frame.css";

export function Masthead({ title, children }: { title: string; children?: ComponentChildren }) {
  const [choosing, setChoosing] = useState(false);
  useEffect(() => {
    document.title = `${title} · Cheat Party`;
  }, [title]);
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
        {cameFrom && <ReturnForTheDeal path={cameFrom} />}
      </nav>
      <button class="button" aria-expanded={choosing} onClick={() => setChoosing(!choosing)}>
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

/** Call `act` with -1 or 1 for each press of one of two arrow keys. */
export function useArrows(keys: [string, string], act: (by: number) => void) {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!keys.includes(event.key) || event.altKey || event.metaKey) return;
      event.preventDefault();
      act(event.key === keys[0] ? -1 : 1);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}

/** A remote has no Tab key, so its arrows do this. */
export const moveFocus = (by: number) => cycleFocus(document, by);

/** For the arrows that would scroll: they still do, until the page's end. */
export function scrollOrMoveFocus(by: number) {
  const before = window.pageYOffset;
  window.scrollBy(0, (by * window.innerHeight) / 4);
  if (Math.abs(window.pageYOffset - before) < 1) moveFocus(by);
}

const askedEarly = new Map<string, Promise<Response>>();

/** Asks for what a `useJson` is about to want, so that it travels together with the page's text. */
export const askEarly = (url: string) => askedEarly.set(url, fetchPatiently(url));

/** The last answer stays while the next loads, so that the page neither blinks nor loses focus. */
export function useJson<Data>(url: string) {
  const [result, setResult] = useState({ data: null as Data | null, failed: false, isGone: false });
  const [attempt, setAttempt] = useState(0);
  useLayoutEffect(() => {
    let wanted = true;
    const answer = askedEarly.get(url) ?? fetchPatiently(url);
    askedEarly.clear();
    answer
      .then((response) =>
        response.ok ? (response.json() as Promise<Data>) : Promise.reject(response),
      )
      .then(
        (data) => wanted && setResult({ data, failed: false, isGone: false }),
        ({ status }: Response) =>
          wanted && setResult({ data: null, failed: true, isGone: status === 404 }),
      );
    return () => {
      wanted = false;
    };
  }, [url, attempt]);
  return { ...result, reload: () => setAttempt(attempt + 1) };
}
