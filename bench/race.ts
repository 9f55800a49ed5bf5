// Times works on each side in turn, never two at once.
import { setTimeout as sleep } from "node:timers/promises";
import type { Network } from "./networks";
import type { Side, SideName, Timing } from "./sides";
import type { Work } from "./works";

/** A time is the best of this many rounds. Work is not repeated once it has taken `ENOUGH` seconds in all. */
const ROUNDS = 4;
const ENOUGH = 1;

/** How far a peer's answer may be from ours. Simulations differ by chance, and solvers stop at their own tolerance. */
const TOLERANCE = { simulated: 0.1, solved: 0.01, exact: 1e-9 };

export interface Result extends Timing {
  /** Why the time does not count. */
  problem?: string;
}

export interface Race {
  network: Network;
  work: Work;
  results: Partial<Record<SideName, Result>>;
}

function failure(error: Error): Result {
  return { seconds: Number.POSITIVE_INFINITY, problem: `failed: ${error.message}` };
}

/** Each round opens the network afresh, so that no round finds an earlier one's result in a cache. */
export async function timeWorks(
  side: Side,
  network: Network,
  works: Work[],
  limit: number = 20,
  rounds: number = ROUNDS,
): Promise<Result[]> {
  const best: Result[] = [];
  const spent = works.map(() => 0);
  for (let round = 0; round < rounds && spent.some((seconds) => seconds < ENOUGH); round++) {
    const began = performance.now();
    await side({ op: "open", file: network.file, options: network.options, probes: network.probes });
    const opening = (performance.now() - began) / 1000;
    for (const [i, { method, options }] of works.entries()) {
      if (spent[i] >= ENOUGH) continue;
      const result = await side<Result>({ op: "run", method, options, limit }).catch(failure);
      spent[i] += result.seconds;
      if (result.problem || !(best[i]?.seconds < result.seconds)) best[i] = result;
    }
    if (round > 0 && opening > ENOUGH) break;
  }
  // Threads spin, and workers end, for a moment after their work.
  if (works.length > 0) await sleep(50);
  return best;
}

function gap({ method }: Work, ours: number[], theirs: number[]): number {
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  if (method === "influence") return Math.abs(sum(theirs) - sum(ours)) / sum(ours);
  const apart = sum(ours.map((value, i) => Math.abs(value - theirs[i])));
  return apart === 0 ? 0 : apart / sum(ours);
}

function disagreement(work: Work, side: SideName, ours?: number[], theirs?: number[]): string | undefined {
  if (!ours || !theirs) return undefined;
  const solved = work.name === "eigenvector" || work.name === "pagerank";
  const kind = side === "native" ? "exact" : work.method === "influence" ? "simulated" : solved ? "solved" : "exact";
  const apart = gap(work, ours, theirs);
  return apart <= TOLERANCE[kind] ? undefined : `differs from ours by ${(100 * apart).toPrecision(2)}%`;
}

/** Runs the works on our two sides and on their peers, and checks every answer against the browser's. */
export async function race(sides: Map<SideName, Side>, network: Network, works: Work[]): Promise<Race[]> {
  const races: Race[] = works.map((work) => ({ network, work, results: {} }));
  for (const [name, side] of sides) {
    const entered = races.filter(({ work }) => name === "browser" || name === "native" || work.peers?.includes(name));
    const own = entered.map(({ work }) => work);
    const results = await timeWorks(side, network, own).catch((error: Error) => own.map(() => failure(error)));
    for (const [i, { work, results: all }] of entered.entries()) {
      all[name] = { problem: disagreement(work, name, all.browser?.values, results[i].values), ...results[i] };
    }
  }
  return races;
}
