// A dialog that rises from the bottom of the screen and holds the keyboard's focus.

import { createContext, type ComponentChildren, type ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { gameOn } from "../../common/games/games";
import type { Command } from "../../common/generated/types";
import { useKept } from "../../common/store/kept";
import { t, type Prefix } from "../../common/text/i18n";
import { named } from "../../common/text/names";
import { keepTabInside } from "../../common/ui/focus";
import { classes } from "../../common/ui/helpers";
import type { Joined, Person } from "../types";
import { IconButton } from "./controls";
import "./sheet.css";

export type SheetView = ComponentType<{ phone: Joined }>;

export const IsUnderSheet = createContext(false);

/** Shows a sheet over this screen, in place of any other. */
export let openSheet: (sheet: SheetView) => void;
export let closeSheet: () => void;

/** Call this in the one component that draws sheets. A sheet closes when its `screen` goes. */
export function useSheet(screen: unknown) {
  const { kept, keep, letGo } = useKept<SheetView, unknown>(screen);
  openSheet = (sheet) => keep(sheet, (now) => now === screen);
  closeSheet = letGo;
  return kept;
}

/** A sheet that is `forOthers` to look at hides the hand behind it. */
export function Sheet({
  title,
  forOthers,
  children,
}: {
  title: ComponentChildren;
  forOthers?: boolean;
  children: ComponentChildren;
}) {
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const sheet = ref.current!;
    const onKey = (event: KeyboardEvent) => {
      if (event.key === "Escape") closeSheet();
      keepTabInside(sheet, event);
    };
    (sheet.querySelector("input") || sheet).focus();
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);

  return (
    <>
      <div class={classes("scrim", forOthers && "solid")} onClick={closeSheet} />
      <div
        class="sheet"
        role="dialog"
        aria-modal="true"
        aria-labelledby="sheet-title"
        tabindex={-1}
        ref={ref}
      >
        <div class="row sheet-top">
          <h2 class="shout grows" id="sheet-title">
            {title}
          </h2>
          <IconButton icon="close" label={t("close")} onClick={closeSheet} />
        </div>
        <div class="stack sheet-body" data-scrolls>
          {children}
        </div>
      </div>
    </>
  );
}

/** Send a command, and close the sheet if it is taken. */
export async function sendAndClose(phone: Person, command: Command) {
  if (await phone.send(command)) closeSheet();
}

export type Topic = Prefix<"ask"> & Prefix<"yes"> & Prefix<"about">;

/** Asks before something that cannot be undone. */
export const confirmFirst = ({
  topic,
  name,
  command,
  by,
}: {
  topic: Topic;
  name?: string;
  command: Command;
  /** On a shared phone, whose command it is. */
  by?: Person;
}) =>
  openSheet(({ phone }) => (
    <Sheet title={named([`${topic}.ask`, { name }])}>
      <p>{t(topic === "end" ? gameOn(phone.view).words.ending : `${topic}.about`)}</p>
      <button class="button red" onClick={() => sendAndClose(by ?? phone, command)}>
        {t(`${topic}.yes`)}
      </button>
      <button class="button" onClick={closeSheet}>
        {t("cancel")}
      </button>
    </Sheet>
  ));
