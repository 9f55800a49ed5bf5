// Times works on each side in turn, never two at once.
import { setTimeout as sleep } from "node:timers/promises";
import type { Network } from "./networks";
import type { Side, SideName, Timing } from "./sides";
import type { Work } from "./works";

/** A time is the best of this many rounds. Work is not repeated once it has taken `ENOUGH` seconds in all. */
const ROUNDS = 3;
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

interface Rules {
  /** Our sides give up after this many seconds. */
  limit?: number;
  rounds?: number;
  /** Whether the side holds the network already, and keeps no results. */
  isOpen?: boolean;
}

function open(side: Side, { file, options, probes }: Network): Promise<void> {
  return side({ op: "open", file, options, probes });
}

/** Our sessions keep results and share their parts, so each round is the first call on a network just opened. */
export async function timeWork(side: Side, network: Network, work: Work, rules: Rules = {}): Promise<Result> {
  const { limit = 20, rounds = ROUNDS, isOpen = false } = rules;
  let best: Result | undefined;
  try {
    for (let round = 0, spent = 0; round < rounds && spent < ENOUGH; round++) {
      if (!isOpen) await open(side, network);
      const result = await side<Result>({ op: "run", method: work.method, options: work.options, limit });
      spent += result.seconds;
      if (!best || result.seconds < best.seconds) best = result;
    }
  } catch (error) {
    return { seconds: Number.POSITIVE_INFINITY, problem: `failed: ${(error as Error).message}` };
  }
  return best as Result;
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
export async function race(
  sides: Map<SideName, Side>,
  network: Network,
  works: Work[],
  rounds?: number,
): Promise<Race[]> {
  const races: Race[] = works.map((work) => ({ network, work, results: {} }));
  for (const [name, side] of sides) {
    const isOurs = name === "browser" || name === "native";
    let isOpen = false;
    for (const { work, results } of races.filter((each) => isOurs || each.work.peers?.includes(name))) {
      // If this fails, the round opens it again and reports why.
      isOpen ||=
        !isOurs &&
        (await open(side, network).then(
          () => true,
          () => false,
        ));
      const result = await timeWork(side, network, work, { isOpen, rounds });
      results[name] = { problem: disagreement(work, name, results.browser?.values, result.values), ...result };
    }
    // Threads spin, and workers start, for a moment after their work.
    if (isOurs || isOpen) await sleep(200);
  }
  return races;
}
