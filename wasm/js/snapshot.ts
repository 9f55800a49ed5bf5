import type { Report } from "./load";

/** Who is linked to whom. Do not change the arrays. */
export interface Adjacency {
  /** The neighbours of node i are `adjacent.subarray(start[i], start[i + 1])`, in rising order. */
  readonly start: Int32Array;
  readonly adjacent: Int32Array;
  /** With direction, for each entry of `adjacent`: 1 if the node points at the neighbour, 2 if back, 3 if both. */
  readonly arrows?: Uint8Array;
  /** With weights, one for each entry of `adjacent`. */
  readonly weight?: Float64Array;
}

/** A column of text about the nodes, in node order; "" is a missing value. */
export interface Attribute {
  name: string;
  values: string[];
}

/** A whole network as data: job.Snapshot in Go. */
export interface Snapshot {
  graph: Adjacency;
  nodes: string[];
  attributes: Attribute[];
  report?: Report;
  origin?: Int32Array;
  saved?: unknown;
}
