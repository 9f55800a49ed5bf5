// graphology, on the page's own thread, as its users run it.
import Graph from "graphology";
import betweenness from "graphology-metrics/centrality/betweenness";
import closeness from "graphology-metrics/centrality/closeness";
import { degreeCentrality } from "graphology-metrics/centrality/degree";
import eigenvector from "graphology-metrics/centrality/eigenvector";
import pagerank from "graphology-metrics/centrality/pagerank";
import type { Request, Timing } from "../sides";
import { secondsSince } from "./clock";

type Scores = Record<string, number>;

/** Its tolerance is multiplied by the number of nodes, so the default would stop well short of the answer. */
const SOLVER = { getEdgeWeight: null, maxIterations: 10_000, tolerance: 1e-9 };

const MEASURES: Record<string, (graph: Graph) => Scores> = {
  degree: degreeCentrality,
  betweenness: (graph) => betweenness(graph, { getEdgeWeight: null, normalized: false }),
  closeness: (graph) => closeness(graph, { wassermanFaust: true }),
  eigenvector: (graph) => eigenvector(graph, SOLVER),
  pagerank: (graph) => pagerank(graph, SOLVER),
};

/** What turns graphology's scale into ours. */
const FACTORS: Record<string, (scores: Scores) => number> = {
  degree: () => graph.order - 1,
  eigenvector: (scores) => 1 / Math.max(...Object.values(scores)),
};

let graph: Graph;
let probes: string[];

export function open(bytes: Uint8Array, request: Request): void {
  graph = new Graph({ type: "undirected" });
  probes = request.probes ?? [];
  for (const line of new TextDecoder().decode(bytes).trim().split("\n")) {
    const [from, to] = line.split(" ");
    graph.mergeEdge(from, to);
  }
}

export function run({ options }: Request): Timing {
  const id = options?.id as string;
  const began = performance.now();
  const scores = MEASURES[id](graph);
  const seconds = secondsSince(began);
  const factor = FACTORS[id]?.(scores) ?? 1;
  return { seconds, values: probes.map((name) => scores[name] * factor) };
}
