import type { Places } from "./protocol";

const PIVOTS = 32;
const POWER_STEPS = 60;

function distancesFrom(source: number, neighbours: number[][]): Float64Array {
  const distance = new Float64Array(neighbours.length).fill(-1);
  distance[source] = 0;
  const queue = [source];
  for (const node of queue) {
    for (const other of neighbours[node]) {
      if (distance[other] >= 0) continue;
      distance[other] = distance[node] + 1;
      queue.push(other);
    }
  }
  return distance;
}

function farthest(distance: Float64Array): number {
  return distance.indexOf(distance.reduce((a, b) => Math.max(a, b)));
}

/** About the longest distance in a connected graph. */
export function diameterOf(neighbours: number[][]): number {
  const distance = distancesFrom(farthest(distancesFrom(0, neighbours)), neighbours);
  return distance[farthest(distance)];
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function mean(values: Float64Array): number {
  return values.reduce((a, b) => a + b) / values.length;
}

/** The squared distances to pivots that lie far apart, centred by row and by column. */
function pivotRows(neighbours: number[][]): Float64Array[] {
  const rows: Float64Array[] = [];
  let nearest = new Float64Array(neighbours.length).fill(Infinity);
  while (rows.length < Math.min(PIVOTS, neighbours.length)) {
    const distance = distancesFrom(farthest(nearest), neighbours);
    nearest = nearest.map((least, node) => Math.min(least, distance[node]));
    const squares = distance.map((d) => d * d);
    const centre = mean(squares);
    rows.push(squares.map((square) => square - centre));
  }
  const centres = nearest.map((_, node) => rows.reduce((sum, row) => sum + row[node], 0) / rows.length);
  return rows.map((row) => row.map((value, node) => value - centres[node]));
}

/**
 * A rough layout of a connected graph that keeps its distances: Brandes and Pich's pivot MDS.
 * From a random start, forces leave rings and grids twisted.
 */
export function unfold(neighbours: number[][], random: () => number): Places {
  const rows = pivotRows(neighbours);
  const products = rows.map((a) => Float64Array.from(rows, (b) => dot(a, b)));
  const leading = (across: Float64Array): Float64Array => {
    let axis = across.map(random);
    for (let step = 0; step < POWER_STEPS; step++) {
      const next = Float64Array.from(products, (row) => dot(row, axis));
      const shared = dot(next, across);
      const rest = next.map((value, i) => value - shared * across[i]);
      const length = Math.sqrt(dot(rest, rest)) || 1;
      axis = rest.map((value) => value / length);
    }
    return axis;
  };
  const first = leading(new Float64Array(rows.length));
  const [x, y] = [first, leading(first)].map((axis) =>
    rows[0].map((_, node) => rows.reduce((sum, row, i) => sum + row[node] * axis[i], 0)),
  );
  return { x, y };
}
