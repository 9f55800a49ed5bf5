// What is timed, and against whom.
import { CORE, EVERY, type Network } from "./networks";
import type { Options, SideName } from "./sides";

export interface Work {
  name: string;
  method: string;
  options: Options;
  peers?: SideName[];
}

export interface Section {
  id: string;
  title: string;
  networks: string[];
  /** Whether the edges have direction and weights. */
  weighted?: boolean;
  /** For every side, in the warm-up too, where the usual few are not enough. */
  rounds?: number;
  works(network: Network): Work[];
}

export const ALL_PAIRS: string[] = ["betweenness", "closeness", "harmonic"];

const MEASURE_PEERS: Record<string, SideName[]> = {
  degree: ["igraph", "graphology"],
  coreness: ["igraph"],
  clustering: ["igraph"],
  betweenness: ["igraph", "graphology"],
  closeness: ["NetworKit", "igraph", "graphology"],
  harmonic: ["NetworKit", "igraph"],
  eigenvector: ["igraph", "graphology"],
  pagerank: ["igraph", "graphology"],
};

/** On networks this large, the exact all-pairs measures would take the peers minutes, and graphology its memory. */
const isLarge = ({ nodes, edges }: Network): boolean => nodes * edges > 3e9;

export function measureWork(id: string, network: Network): Work {
  if (isLarge(network) && ALL_PAIRS.includes(id))
    return { name: `${id}, from 256 sources`, method: "measure", options: { id, params: { samples: 256 } } };
  const peers = MEASURE_PEERS[id]?.filter((peer) => peer !== "graphology" || CORE.includes(network.name));
  return { name: id, method: "measure", options: { id }, peers };
}

/** `runs` is the count on the four core networks. The others get a tenth of it. */
function simulation(network: Network, runs: number, name: string, method: string, options: Options = {}): Work {
  const count = CORE.includes(network.name) ? runs : runs / 10;
  return {
    name: `${name}, ${count.toLocaleString("en")} runs`,
    method,
    options: { lambda: network.lambda, runs: count, ...options },
  };
}

export function sections(measures: string[]): Section[] {
  return [
    {
      id: "load",
      title: "Loading an edge list",
      // Chromium optimises the reader only after several files.
      rounds: 10,
      networks: EVERY,
      works: () => [{ name: "load", method: "load", options: {}, peers: ["igraph"] }],
    },
    {
      id: "influence",
      title: "Influence of all nodes",
      networks: EVERY,
      works: (network) => [
        {
          ...simulation(network, 10_000, "μ = 1", "influence"),
          peers: CORE.includes(network.name) ? ["SciPy", "node by node"] : ["SciPy"],
        },
        {
          ...simulation(network, 1000, "μ = 0.5", "influence", { mu: 0.5 }),
          peers: CORE.includes(network.name) ? ["node by node"] : [],
        },
        { name: "suggested λ", method: "defaults", options: {} },
      ],
    },
    {
      id: "models",
      title: "Influence with weights or direction",
      networks: EVERY,
      weighted: true,
      // A weight averages 3, and an arrow closes one way of two, so λ is scaled to keep outbreaks about as large.
      works: (network) => [
        simulation(network, 1000, "weights", "influence", { weights: true, lambda: network.lambda / 3 }),
        simulation(network, 1000, "direction", "influence", {
          direction: "along",
          lambda: Math.min(1, 2 * network.lambda),
        }),
        simulation(network, 1000, "both, μ = 0.5", "influence", {
          weights: true,
          direction: "along",
          mu: 0.5,
          lambda: network.lambda / 3,
        }),
      ],
    },
    {
      id: "measures",
      title: "Measures",
      networks: EVERY,
      works: (network) => [
        ...measures.map((id) => measureWork(id, network)),
        { name: "network statistics", method: "stats", options: {} },
      ],
    },
    {
      id: "ensembles",
      title: "Outbreak ensembles from a random first case",
      networks: EVERY,
      works: (network) => [
        simulation(network, 10_000, "μ = 1", "outbreak"),
        simulation(network, 1000, "μ = 0.5", "outbreak", { mu: 0.5 }),
      ],
    },
    {
      id: "sweeps",
      title: "Studies and sweeps",
      networks: [...CORE, "gnutella31", "lattice", "star", "dense"],
      works: (network) => [
        simulation(network, 1000, "Liu's eight figures", "studies", { analyses: ["steps", "decay", "rates"] }),
        simulation(network, 1000, "leaderboard", "compare"),
      ],
    },
    {
      id: "choosing",
      title: "Choosing 50 nodes",
      networks: EVERY,
      works: (network) => [
        simulation(network, 10_000, "seeds", "chooseSeeds", { k: 50 }),
        simulation(network, 10_000, "immunised", "chooseImmune", { k: 50 }),
      ],
    },
    { id: "export", title: "Judging and export", networks: EVERY, works: () => EXPORTS },
  ];
}

export const EXPORTS: Work[] = [
  { name: "judge one ranking", method: "evaluate", options: {} },
  { name: "CSV of four columns", method: "table", options: {} },
  { name: "project file", method: "save", options: {} },
];
