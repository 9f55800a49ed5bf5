import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** One side of an element in pixels, which is 0 until it is laid out. */
export function useSize(element: RefObject<HTMLElement | null>, side: "width" | "height"): number {
  const [size, setSize] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(Math.floor(entry.contentRect[side])));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element, side]);
  return size;
}
