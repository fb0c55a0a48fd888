// A panel over the screen, and its switches. remote.ts keeps the focus inside it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../common/text/i18n";
import { keepFocus } from "./remote";
import "./controls.css";

export function Panel({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    return () => opener instanceof HTMLElement && opener.focus();
  }, []);
  // At first, and again whenever the control that had the focus has gone.
  useLayoutEffect(() => keepFocus(panel.current!));

  return (
    <div
      class="tv-shade"
      onClick={(event: Event) => event.target === event.currentTarget && onClose()}
      onKeyDown={(event: KeyboardEvent) => event.key === "Escape" && onClose()}
    >
      <div ref={panel} class="tv-panel" role="dialog" aria-modal="true" aria-label={title}>
        <h2 class="shout">{title}</h2>
        {children}
        <button class="tv-button tv-close" onClick={onClose}>
          {t("tv.close")}
        </button>
      </div>
    </div>
  );
}

export function Switch({
  label,
  on,
  onClick,
}: {
  label: string;
  on: boolean;
  onClick: () => void;
}) {
  return (
    <button
      type="button"
      class="tv-button tv-switch"
      role="switch"
      aria-checked={on}
      onClick={onClick}
    >
      {label}
      <span class="tv-knob" />
    </button>
  );
}
