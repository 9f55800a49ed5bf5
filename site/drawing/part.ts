import type { Adjacency } from "spreadlab";
import type { Links } from "./layout/protocol";

/** Some nodes of a network, numbered afresh, and every link among them. */
export interface Part extends Links {
  /** Each one's position in the network. */
  nodes: Int32Array;
  /** By position in the network: the number here, or -1. */
  position: Int32Array;
  /** For each link, as `Adjacency.arrows` has it from the link's first end; 0 without direction. */
  arrows: Uint8Array;
}

/** Takes nodes from `wanted` until there are enough of them, or of links. */
export function partOf(
  { start, adjacent, arrows }: Adjacency,
  wanted: Iterable<number>,
  most: { nodes: number; links: number },
): Part {
  const position = new Int32Array(start.length - 1).fill(-1);
  const [nodes, links, ways]: number[][] = [[], [], []];
  for (const node of wanted) {
    if (position[node] >= 0) continue;
    for (let entry = start[node]; entry < start[node + 1]; entry++) {
      if (position[adjacent[entry]] < 0) continue;
      links.push(nodes.length, position[adjacent[entry]]);
      ways.push(arrows?.[entry] ?? 0);
    }
    position[node] = nodes.push(node) - 1;
    if (nodes.length >= most.nodes || ways.length >= most.links) break;
  }
  return {
    count: nodes.length,
    nodes: new Int32Array(nodes),
    position,
    links: new Int32Array(links),
    arrows: new Uint8Array(ways),
  };
}

export function neighboursOf({ start, adjacent }: Adjacency, node: number): Int32Array {
  return adjacent.subarray(start[node], start[node + 1]);
}

export function degreeOf({ start }: Adjacency, node: number): number {
  return start[node + 1] - start[node];
}

/** The centres, then their neighbours and so on outward. Nodes take turns, so that no hub fills the picture. */
export function* surroundings(adjacency: Adjacency, centres: number[]): Generator<number> {
  const seen = new Set(centres);
  yield* seen;
  for (let ring = [...seen]; ring.length > 0; ) {
    const next: number[] = [];
    for (let turn = 0; ring.length > 0; turn++) {
      ring = ring.filter((node) => turn < degreeOf(adjacency, node));
      for (const node of ring) {
        const other = adjacency.adjacent[adjacency.start[node] + turn];
        if (seen.has(other)) continue;
        seen.add(other);
        next.push(other);
        yield other;
      }
    }
    ring = next;
  }
}

/** The `count` nodes of highest degree. */
export function hubs(adjacency: Adjacency, count: number): number[] {
  const top: number[] = [];
  for (let node = 0; node < adjacency.start.length - 1; node++) {
    if (top.length === count && degreeOf(adjacency, node) <= degreeOf(adjacency, top[count - 1])) continue;
    top.push(node);
    top.sort((a, b) => degreeOf(adjacency, b) - degreeOf(adjacency, a)).splice(count);
  }
  return top;
}
