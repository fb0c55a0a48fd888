// One button that names the language in use, and unfolds the others.

import { language, t } from "../../common/text/i18n";
import { LANGUAGES } from "../../common/text/languages";
import { LanguagePicker } from "../../common/ui/language-picker";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./controls";

/** Not a sheet, since the door offers it before there is a table to open one over. */
export function Language() {
  const [unfolded, setUnfolded] = useState(false);
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (list.current) list.current.scrollIntoView({ block: "nearest" });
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
