// As many names as a line has room for.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../common/text/i18n";
import { overflows, useRemeasure } from "../../common/ui/fit";

/** A line that names as many people as it has room for, and counts the rest. */
export function NameLine({
  names,
  sentence,
}: {
  names: string[];
  sentence: (names: ComponentChildren) => ComponentChildren;
}) {
  const box = useRef<HTMLParagraphElement>(null);
  const content = JSON.stringify([names, sentence("")]);
  const [cut, setCut] = useState({ content, count: 0 });
  const rest = cut.content === content ? cut.count : 0;
  const shown = names.slice(0, names.length - rest);

  useLayoutEffect(() => {
    if (shown.length > 1 && box.current && overflows(box.current)) {
      setCut({ content, count: rest + 1 });
    }
  });
  useRemeasure(box, () => setCut({ content: "", count: 0 }));
  const list = [
    shown.map((name, index) => [index ? ", " : "", <bdi>{name}</bdi>]),
    rest ? ` ${t("tv.and_more", { count: rest })}` : "",
  ];
  return (
    <p ref={box} class="fitted tv-name-line">
      <span>{sentence(list)}</span>
      <i />
    </p>
  );
}
