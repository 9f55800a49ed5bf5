import { UndirectedGraph } from "graphology";
import forceAtlas2 from "graphology-layout-forceatlas2";
import type { Places } from "./protocol";
import { diameterOf, unfold } from "./unfold";

const ROUNDS = 5;
/** Iterations times nodes: a large graph gets fewer iterations. */
const EFFORT = 250_000;

/** Scales the places about their centre, so that the nodes lie `radius` from it by root mean square. */
function rescale({ x, y }: Places, radius: number): Places {
  const [across, down] = [x, y].map((values) => {
    const centre = values.reduce((a, b) => a + b) / values.length;
    return values.map((value) => value - centre);
  });
  const spread = Math.sqrt(across.reduce((sum, value, i) => sum + value * value + down[i] * down[i], 0) / x.length);
  const scale = radius / (spread || 1);
  return { x: across.map((value) => value * scale), y: down.map((value) => value * scale) };
}

/** Scales the places so that there is room for nodes 1 apart, and for the links between them to show. */
function roomy(places: Places, neighbours: number[][]): Places {
  const { x, y } = rescale(places, 1);
  const lengths = neighbours.flatMap((others, a) =>
    others.map((b) => Math.sqrt((x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2)),
  );
  const meanLength = lengths.reduce((a, b) => a + b) / lengths.length;
  return rescale(places, Math.max(0.85 * Math.sqrt(x.length), 1.7 / meanLength));
}

/** Lays out a connected graph by ForceAtlas2. `onProgress` hears each further share that is done. */
export function settle(neighbours: number[][], random: () => number, onProgress: (share: number) => void): Places {
  const count = neighbours.length;
  const { x, y } = rescale(unfold(neighbours, random), 12 * Math.sqrt(count));
  const graph = new UndirectedGraph();
  // Nodes with the same neighbours start on one spot, where no force could part them.
  for (let node = 0; node < count; node++)
    graph.addNode(node, { x: x[node] + 8 * random(), y: y[node] + 8 * random() });
  neighbours.forEach((others, node) => {
    for (const other of others) if (other < node) graph.addEdge(node, other);
  });
  const iterations = Math.round(Math.min(400, 20 * count, Math.max(40, EFFORT / count)) / ROUNDS);
  const settings = {
    scalingRatio: 10,
    strongGravityMode: true,
    // Gravity keeps stray branches in, but would crumple a ring or a chain.
    gravity: 0.03 * Math.min(1, Math.sqrt(count) / diameterOf(neighbours)) ** 4,
    slowDown: 2,
    barnesHutOptimize: count > 400,
    barnesHutTheta: count > 3000 ? 1.7 : 1.2,
  };
  for (let round = 0; round < ROUNDS; round++) {
    forceAtlas2.assign(graph, { iterations, settings });
    onProgress(1 / ROUNDS);
  }
  const read = (axis: string): Float64Array => x.map((_, node) => graph.getNodeAttribute(node, axis));
  return roomy({ x: read("x"), y: read("y") }, neighbours);
}
