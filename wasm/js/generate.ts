import type { Network } from "./network";
import { type OpenOptions, open } from "./open";

export type NetworkModel = "erdos-renyi" | "barabasi-albert" | "watts-strogatz" | "lattice" | "star";

export interface GenerateOptions extends OpenOptions {
  /** Default 1,000. */
  nodes?: number;
  /** The mean degree, default 6. Barabási–Albert and Watts–Strogatz need an even one; a lattice and a star take none. */
  degree?: number;
  /** Watts–Strogatz only: the chance that an edge is rewired, default 0.1. With 0 the network is a ring. */
  rewire?: number;
  /** Default 1. */
  seed?: number;
}

/** Makes a model network, whose nodes are named 1, 2, 3 and so on. */
export function generate(model: NetworkModel, options?: GenerateOptions): Promise<Network> {
  return open("generate", options, { model });
}
