// How the library's times grow with the network, and how soon it stops when asked.
import type { Network } from "./networks";
import { type Result, timeWork } from "./race";
import { printTable, times } from "./report";
import type { Side } from "./sides";
import { cell } from "./tables";
import { type Verdict, verdict } from "./targets";
import { EXPORTS, type Work } from "./works";

const measure = (id: string): Work => ({ name: id, method: "measure", options: { id } });

const simulate = (method: string, options: object): Work => ({
  name: method,
  method,
  options: { lambda: 0.03, ...options },
});

export const LINEAR: Work[] = [
  { name: "load", method: "load", options: {} },
  ...["coreness", "neighborhood", "clustering", "lwc", "h-index", "pagerank"].map(measure),
  simulate("influence", { runs: 100 }),
  simulate("outbreak", { runs: 100 }),
  ...EXPORTS,
];

export const TWO_STEP: Work[] = [
  ...["neighborhood", "clustering", "two-hop-degree", "two-hop-clustering", "lwc", "local", "cld"],
  ...["collective-influence", "local-gravity"],
].map(measure);

const SLOW: Work[] = [
  simulate("influence", { runs: 1000 }),
  { ...simulate("influence", { runs: 1000, mu: 0.5 }), name: "influence, μ = 0.5" },
  simulate("outbreak", { runs: 1000 }),
  simulate("chooseImmune", { k: 50 }),
  ...["lwc", "eigenvector", "closeness", "betweenness"].map(measure),
];

async function timeEach(side: Side, network: Network, works: Work[]): Promise<Result[]> {
  // Opening the largest network takes seconds, and its times are long enough to be steady.
  const rules = { limit: 120, rounds: network.edges > 5e6 ? 1 : undefined };
  const results: Result[] = [];
  for (const work of works) results.push(await timeWork(side, network, work, rules));
  return results;
}

/** Judges the work with the highest figure. One that failed has no finite figure, and so is the worst. */
function worst(target: string, works: Work[], figures: number[], limit: number, show: (i: number) => string): Verdict {
  const at = figures.reduce((highest, figure, i) => (figure <= figures[highest] ? highest : i), 0);
  return verdict(target, `at worst ${show(at)}: ${works[at].name}`, figures[at] <= limit);
}

/** `large` has ten times the edges of `small`. */
export async function timeGrowth(side: Side, small: Network, large: Network, works: Work[]): Promise<Verdict[]> {
  const before = await timeEach(side, small, works);
  const after = await timeEach(side, large, works);
  const growth = after.map((result, i) =>
    result.problem || before[i].problem ? Number.POSITIVE_INFINITY : result.seconds / before[i].seconds,
  );
  printTable(
    `From ${small.name} to ${large.name}, in the browser`,
    ["Work", small.name, large.name, "Growth"],
    works.map(({ name }, i) => [name, cell(before[i]), cell(after[i]), after[i].problem ?? times(growth[i])]),
  );
  const target = `${small.name} to ${large.name}: at most 15x the time`;
  return [worst(target, works, growth, 15, (i) => times(growth[i]))];
}

export async function timeCancel(side: Side, network: Network): Promise<Verdict[]> {
  const works = SLOW.map(({ name, ...options }) => ({ name, method: "cancel", options }));
  const results = await timeEach(side, network, works);
  printTable(
    `Cancelling on ${network.name}: the longest of three waits until the engine is free`,
    ["Work", "Wait"],
    works.map(({ name }, i) => [name, results[i].problem ?? cell(results[i])]),
  );
  const target = `${network.name}: the engine cancels in under 200 ms`;
  return [
    worst(
      target,
      works,
      results.map(({ seconds }) => seconds),
      0.2,
      (i) => cell(results[i]),
    ),
  ];
}
