// The box in which a match's shared pieces stand on a phone. They grow with its text, and are laid
// out one under another once that leaves no room side by side.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Three steps of a podium, or a line of the standings, need this many ems. */
const SIDE_BY_SIDE_EM = 17;

export function Pieces({ children }: { children: unknown }) {
  const ref = useRef<HTMLElement>(null);
  const [narrow, setNarrow] = useState(false);
  useLayoutEffect(() => {
    const box = ref.current!;
    const measure = () =>
      setNarrow(box.clientWidth < SIDE_BY_SIDE_EM * parseFloat(getComputedStyle(box).fontSize));
    // Its gauge is one em tall, so a change in the size of the text is seen as well.
    const observer = new ResizeObserver(measure);
    observer.observe(box.lastElementChild as HTMLElement);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div class="table-pieces on-phone" data-narrow={narrow} ref={ref}>
      {children}
      <i class="gauge" />
    </div>
  );
}
