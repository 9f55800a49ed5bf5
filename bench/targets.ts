// The targets, and whether a run met them.
import { CORE, EVERY } from "./networks";
import type { Race } from "./race";
import { duration, times } from "./report";
import type { SideName } from "./sides";
import { cell, ratioOf } from "./tables";
import { ALL_PAIRS } from "./works";

export interface Verdict {
  target: string;
  measured: string;
  result: "met" | "missed" | "skipped";
}

export function verdict(target: string, measured: string, met: boolean): Verdict {
  return { target, measured, result: met ? "met" : "missed" };
}

/** "About 3 s" allows a fifth more. */
export const ABOUT = 1.2;

/** Ours must be `least` times as fast as the peer: in the geometric mean over CORE, or on each of `each`. */
interface Lead {
  section: string;
  work: string;
  peer: SideName;
  least: number;
  each?: string[];
  /** The target applies only where the peer takes longer than this many seconds. */
  above?: number;
}

const LEADS: Lead[] = [
  { section: "load", work: "load", peer: "igraph", least: 1, each: ["astro", "caida-routers"] },
  { section: "load", work: "load", peer: "igraph", least: 2, each: ["astro", "gnutella31", "caida-routers"] },
  { section: "influence", work: "μ = 1", peer: "SciPy", least: 6, each: ["email", "pgp", "astro"] },
  { section: "influence", work: "μ = 1", peer: "SciPy", least: 10 },
  { section: "influence", work: "μ = 1", peer: "node by node", least: 5000, each: ["astro"] },
  { section: "influence", work: "μ = 1", peer: "node by node", least: 10_000, each: ["astro"] },
  { section: "influence", work: "μ = 0.5", peer: "node by node", least: 500, each: ["astro"] },
  { section: "measures", work: "betweenness", peer: "igraph", least: 4 },
  { section: "measures", work: "betweenness", peer: "graphology", least: 8 },
  { section: "measures", work: "closeness", peer: "NetworKit", least: 8 },
  { section: "measures", work: "harmonic", peer: "NetworKit", least: 8 },
  ...["degree", "closeness", "eigenvector", "pagerank"].map(
    (work): Lead => ({ section: "measures", work, peer: "graphology", least: 2 }),
  ),
  ...["degree", "coreness", "clustering", "eigenvector", "pagerank", ...ALL_PAIRS.slice(1)].map(
    (work): Lead => ({ section: "measures", work, peer: "igraph", least: 1, each: EVERY, above: 0.01 }),
  ),
];

/** On Astro, in the browser. */
const TIMES = [
  { section: "sweeps", work: "Liu's eight figures", seconds: 5 },
  { section: "choosing", work: "seeds", seconds: 2 },
  { section: "choosing", work: "immunised", seconds: 5 },
];

function judgeLead({ section, work, peer, least, each, above = 0 }: Lead, all: Race[]): Verdict[] {
  const scope = above ? `where it takes over ${duration(above)}` : `on ${each?.join(", ")}`;
  const name = section === "influence" ? `influence at ${work}` : work;
  const target = `${name}: ${times(least)} ${peer} ${each ? scope : "in the geometric mean, and never slower"}`;
  const races = all.filter(
    (race) =>
      race.work.name.startsWith(work) &&
      race.work.peers?.includes(peer) &&
      (each ?? EVERY).includes(race.network.name) &&
      !((race.results[peer]?.seconds ?? above) < above),
  );
  if (races.length === 0) return [];
  if (!races[0].results[peer]) return [{ target, measured: `no ${peer}`, result: "skipped" }];
  const broken = races.find((race) => ratioOf(race, peer) === undefined);
  if (broken) return [verdict(target, `no answer to compare on ${broken.network.name}`, false)];

  const ratios = races.map((race) => ({ on: race.network.name, ratio: ratioOf(race, peer) ?? 0 }));
  const worst = ratios.reduce((a, b) => (b.ratio < a.ratio ? b : a));
  const lowest = `${ratios.length > 1 ? "lowest " : ""}${times(worst.ratio)} on ${worst.on}`;
  const core = ratios.filter(({ on }) => CORE.includes(on));
  const mean = core.reduce((product, { ratio }) => product * ratio, 1) ** (1 / core.length);
  const measured = each || core.length === 0 ? lowest : `${times(mean)}; ${lowest}`;
  const failed = worst.ratio < (each ? least : 1);
  const whole = above > 0 || (each ?? CORE).every((name) => ratios.some(({ on }) => on === name));
  if (!whole && !failed) return [{ target, measured: `${measured} (not all networks ran)`, result: "skipped" }];
  return [verdict(target, measured, !failed && (each !== undefined || mean >= least))];
}

export function judge(section: string, races: Race[]): Verdict[] {
  const limits = TIMES.filter((each) => each.section === section).flatMap(({ work, seconds }) =>
    races
      .filter((race) => race.work.name.startsWith(work) && race.network.name === "astro")
      .map(({ results: { browser } }) =>
        verdict(
          `${section}, ${work}: about ${seconds} s on astro`,
          cell(browser),
          browser !== undefined && browser.seconds <= ABOUT * seconds,
        ),
      ),
  );
  return [...LEADS.filter((lead) => lead.section === section).flatMap((lead) => judgeLead(lead, races)), ...limits];
}
