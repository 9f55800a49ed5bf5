import type { Attribute } from "spreadlab";

const groups = new WeakMap<Attribute, Map<string, number>>();
const numbers = new WeakMap<Attribute, Float64Array | undefined>();

/** How many nodes have each value, commonest first. */
export function groupsOf(attribute: Attribute): Map<string, number> {
  if (!groups.has(attribute)) {
    const counts = new Map<string, number>();
    for (const value of attribute.values) if (value !== "") counts.set(value, (counts.get(value) ?? 0) + 1);
    groups.set(attribute, new Map([...counts].sort((a, b) => b[1] - a[1])));
  }
  return groups.get(attribute) as Map<string, number>;
}

/** The values as numbers, with NaN for a missing one, if all are numbers. */
export function numbersOf(attribute: Attribute): Float64Array | undefined {
  if (!numbers.has(attribute)) {
    const values = new Float64Array(attribute.values.length);
    // "1,200" may be a thousand times "1,2", so a comma is a decimal one only if some value leaves no doubt.
    const point = attribute.values.some((text) => /,(?!\d{3}\b)|^-?0,/.test(text)) ? "." : ",";
    const numeric = attribute.values.every((text, node) => {
      const missing = text === "" || text === "NA";
      values[node] = missing ? Number.NaN : Number(text.replace(",", point));
      return missing || Number.isFinite(values[node]);
    });
    numbers.set(attribute, numeric ? values : undefined);
  }
  return numbers.get(attribute);
}
