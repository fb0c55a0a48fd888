// A dialog that rises from the bottom of the screen and holds the keyboard's focus.

import { t } from "../../common/text/i18n";
import { keepTabInside } from "../../common/ui/focus";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../common/ui/helpers";
import { IconButton, named } from "./controls";

import type { Command } from "../../common/generated/types";
import type { Phone } from "../types";

/**
 * A sheet that
 * is `forOthers` to look at hides the hand behind it.
 */
export function Sheet({
  phone,
  title,
  forOthers,
  children,
}: {
  phone: Phone;
  title: unknown;
  forOthers?: boolean;
  children: unknown;
}) {
  const ref = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const sheet = ref.current!;
    const onKey = (event: KeyboardEvent) => {
      if (event.key === "Escape") phone.close();
      keepTabInside(sheet, event);
    };
    (sheet.querySelector("input") || sheet).focus();
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);

  return (
    <>
      <div class={classes("scrim", forOthers && "solid")} onClick={phone.close} />
      <div
        class="sheet"
        role="dialog"
        aria-modal="true"
        aria-labelledby="sheet-title"
        tabindex="-1"
        ref={ref}
      >
        <div class="row sheet-top">
          <h2 class="shout grows" id="sheet-title">
            {title}
          </h2>
          <IconButton icon="close" label={t("close")} onClick={phone.close} />
        </div>
        <div class="stack sheet-body" data-scrolls>
          {children}
        </div>
      </div>
    </>
  );
}

/** Send a command, and close the sheet if it is taken. */
export async function sendAndClose(phone: Phone, command: Command) {
  if (await phone.send(command)) phone.close();
}

/** Asks before something that cannot be undone. */
export const Confirm = ({
  phone,
  topic,
  name,
  command,
}: {
  phone: Phone;
  topic: string;
  name?: string;
  command: Command;
}) => (
  <Sheet phone={phone} title={named([`${topic}.ask`, { name }])}>
    <p>{t(topic === "end" && phone.variant ? phone.variant.keys.end : `${topic}.about`)}</p>
    <button class="button red" onClick={() => sendAndClose(phone, command)}>
      {t(`${topic}.yes`)}
    </button>
    <button class="button" onClick={phone.close}>
      {t("cancel")}
    </button>
  </Sheet>
);
