import type { NetworkModel } from "spreadlab";

export interface Example {
  id: string;
  title: string;
  about: string;
  credit?: string;
}

export const DATA_SETS: Example[] = [
  {
    id: "karate",
    title: "Karate club",
    about: "34 members of a club that split in two",
    credit: "Zachary, J. Anthropol. Res. 33, 452 (1977)",
  },
  {
    id: "lesmis",
    title: "Les Misérables",
    about: "77 characters, linked when they share a chapter",
    credit: "Knuth, The Stanford GraphBase (1993)",
  },
  {
    id: "flights",
    title: "US flights",
    about: "305 airports and the routes flown in 2008",
    credit: "U.S. Bureau of Transportation Statistics",
  },
];

export const MODELS: (Example & { id: NetworkModel })[] = [
  { id: "erdos-renyi", title: "Erdős–Rényi", about: "Links fall at random, so nodes are much alike" },
  { id: "barabasi-albert", title: "Barabási–Albert", about: "The well linked gain links, and hubs arise" },
  { id: "watts-strogatz", title: "Watts–Strogatz", about: "A ring with a few shortcuts: a small world" },
];

/** An example is named as "karate", or as "watts-strogatz" with any of ":nodes=200,degree=4,rewire=0,seed=2". */
export function parseSpec(spec: string): { id: string; options: Record<string, number> } {
  const [id, rest = ""] = spec.split(":");
  const pairs = rest.split(",").flatMap((pair) => (pair.trim() ? [pair.split("=")] : []));
  return { id, options: Object.fromEntries(pairs.map(([key, value]) => [key.trim(), Number(value)])) };
}

export function formatSpec(id: string, options: Record<string, number>): string {
  const pairs = Object.entries(options).map(([key, value]) => `${key}=${value}`);
  return pairs.length > 0 ? `${id}:${pairs.join(",")}` : id;
}

export function exampleOf(spec: string): Example | undefined {
  return [...DATA_SETS, ...MODELS].find(({ id }) => id === parseSpec(spec).id);
}
