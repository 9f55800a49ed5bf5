import type { LargeOutbreaks, RunSummary } from "spreadlab";
import { formatNumber, formatPercent } from "../../ui/format";

/** A chance that is never rounded to certainty. */
export function formatChance(chance: number, digits: number = 2): string {
  if (chance > 0.999 && chance < 1) return "over 99.9%";
  return formatPercent(chance, chance > 0.99 ? 3 : chance < 0.1 ? 2 : digits);
}

export function chanceInterval({ low, high }: LargeOutbreaks): string {
  return `${formatChance(low, 3)} to ${formatChance(high, 3)}`;
}

/** The median, and the range of the middle nine runs in ten. */
export function formatSpread({ median, q05, q95 }: RunSummary): string {
  return q05 === q95 ? formatNumber(median) : `${formatNumber(median)} (${formatNumber(q05)}–${formatNumber(q95)})`;
}
