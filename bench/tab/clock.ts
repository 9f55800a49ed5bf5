/** Chromium's clock ticks this many milliseconds at a time, so a shorter time counts as one tick. */
const TICK = 0.1;

export function secondsSince(began: number): number {
  return Math.max(performance.now() - began, TICK) / 1000;
}
