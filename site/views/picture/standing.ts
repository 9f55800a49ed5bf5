import type { RankIntervals, Ranking } from "spreadlab";
import { formatCount } from "../../ui/format";

const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

export function formatPlace(place: number): string {
  return formatCount(place) + ENDINGS[ordinals.select(place)];
}

/** How sure a node's rank by influence is, as a sentence. */
export function sureness({ low, high }: Ranking & RankIntervals, node: number): string {
  return low[node] === high[node]
    ? "The runs leave little doubt about that place."
    : `Given the noise of the runs, it could be anywhere from ${formatPlace(low[node])} to ${formatPlace(high[node])}.`;
}
