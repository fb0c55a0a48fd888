// The size of an element, for a drawing that is fitted to it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

export type Box = { width: number; height: number };

/** Give `ref` to an element that lasts as long as the caller. `box` is empty until it is drawn. */
export function useBox() {
  const ref = useRef<HTMLElement>(null);
  const [box, setBox] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current!;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      setBox((last) => (last.width === width && last.height === height ? last : { width, height }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return { ref, box };
}
