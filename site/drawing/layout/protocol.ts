/** The graph to lay out. Link i joins nodes `links[2 * i]` and `links[2 * i + 1]`. */
export interface Links {
  count: number;
  links: Int32Array;
}

/** Where each node goes. No two are much closer than 1. */
export interface Places {
  x: Float64Array;
  y: Float64Array;
}

/** The worker sends the share that is done, any number of times, and then the places. */
export type Reply = number | Places;

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function boxOf({ x, y }: Places): Box {
  const least = (values: Float64Array): number => values.reduce((a, b) => Math.min(a, b), Infinity);
  const most = (values: Float64Array): number => values.reduce((a, b) => Math.max(a, b), -Infinity);
  const [left, top] = [least(x), least(y)];
  return { left, top, width: most(x) - left, height: most(y) - top };
}
