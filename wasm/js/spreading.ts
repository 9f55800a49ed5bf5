import type { Call, Control } from "./call";

/** Which way infection runs on a network with arrows. */
export type Direction = "ignore" | "along" | "against";

/** The SIR model, and how it is sampled. */
export interface ModelOptions {
  /** Chance of infection per contact and step, from 0 to 1. Default: the suggested value. */
  lambda?: number;
  /** Chance of recovery after each step, from 0.000001 to 1. Default 1. */
  mu?: number;
  /** Default `"ignore"`. The others need a network with direction. */
  direction?: Direction;
  /** Whether an edge of weight w infects with chance 1 − (1−λ)^w. Default false. */
  weights?: boolean;
  /** From 1 to 1,000,000. Default 10,000, and fewer on a large network. */
  runs?: number;
  /** A whole number. One seed gives one result, on any machine. Default 1. */
  seed?: number;
}

/** The options that a simulation ran with, defaults filled in. */
export type ModelSettings = Required<ModelOptions>;

/** What a simulation uses unless told otherwise. */
export interface Defaults {
  /** The smallest two-digit λ whose mean outbreak reaches 4% of the largest component. */
  lambda: number;
  runs: number;
  /** The epidemic threshold λc; null with μ < 1, weights or direction, or if no degree exceeds 1. */
  threshold: number | null;
}

/** The mean outbreak from each node, itself included. */
export interface Influence extends ModelSettings {
  mean: Float64Array;
  /** The standard error of `mean`; 0 after a single run. */
  stderr: Float64Array;
}

/** Where outbreaks start, and who is immune. By default each starts from one random node. */
export interface OutbreakOptions extends ModelOptions {
  /** Names of the nodes that start every run. */
  seeds?: readonly string[];
  /** Instead, draw this many for each run from all nodes. One that is immune is lost. */
  randomSeeds?: number;
  /** Names of the nodes that cannot be infected. */
  immune?: readonly string[];
}

/** A mean, and the 5%, 25%, 50%, 75% and 95% points over the runs. */
export type Quantiles<T> = Record<"mean" | "q05" | "q25" | "median" | "q75" | "q95", T>;

/** One number over many runs. */
export interface RunSummary extends Quantiles<number> {
  max: number;
}

/** Nodes in each state over time, from the first 10,000 runs. Immune nodes are in no state. */
export interface Curves {
  /** Every step from 0 to the end of the longest run, or at most 257 evenly spaced ones. */
  steps: Float64Array;
  susceptible: Quantiles<Float64Array>;
  infected: Quantiles<Float64Array>;
  recovered: Quantiles<Float64Array>;
}

/** How a set of runs unfolds. */
export interface OutbreakShape {
  curves: Curves;
  /** Nodes ever infected. */
  size: RunSummary;
  /** The most nodes infected at once. */
  peak: RunSummary;
  /** Steps until no node is infected. */
  duration: RunSummary;
}

/** The runs that reach 10% of the largest component and at least 3 nodes. Their shape is null if there are none. */
export type LargeOutbreaks = {
  /** The smallest large size. */
  from: number;
  chance: number;
  stderr: number;
  /** The 95% interval of `chance`. */
  low: number;
  high: number;
} & (OutbreakShape | Record<keyof OutbreakShape, null>);

/** Many outbreaks of one scenario. */
export interface Outbreak extends ModelSettings, OutbreakShape {
  /** The mean final size, and its standard error. */
  mean: number;
  stderr: number;
  /** The final size of each run. Pass an index to `trace` to replay that run. */
  sizes: Int32Array;
  /** Each node's chance of being infected. */
  risk: Float64Array;
  /** `counts[i]` runs have a size from `i * width` to `(i + 1) * width - 1`. */
  histogram: { width: number; counts: Int32Array };
  large: LargeOutbreaks;
}

/** One outbreak in full. A node is infected at step t when `infectedAt <= t < recoveredAt`. */
export interface Trace extends ModelSettings {
  run: number;
  size: number;
  duration: number;
  /** By node; -1 for a node that is never infected. */
  infectedAt: Float64Array;
  recoveredAt: Float64Array;
  /** By node, the index of the node that infected it; -1 for a starting node or one never infected. */
  infector: Int32Array;
  /** Step 0 and each step that changed the counts, which the next three arrays give. */
  steps: Float64Array;
  susceptible: Int32Array;
  infected: Int32Array;
  recovered: Int32Array;
}

export interface Spreading {
  /** The suggested λ, the default runs and the threshold under a model. */
  defaults(options?: Pick<ModelOptions, "mu" | "direction" | "weights"> & Control): Promise<Defaults>;
  /** The simulated influence of every node. */
  influence(options?: ModelOptions & Control): Promise<Influence>;
  /** An ensemble of outbreaks: final sizes, curves and each node's risk. */
  outbreak(options?: OutbreakOptions & Control): Promise<Outbreak>;
  /** Replays one run (default 0) of the ensemble that `outbreak` gives for the same options. */
  trace(options?: OutbreakOptions & { run?: number } & Control): Promise<Trace>;
}

export function spreading(call: Call): Spreading {
  return {
    defaults: (options) => call("defaults", options),
    influence: (options) => call("influence", options),
    outbreak: (options) => call("outbreak", options),
    trace: (options) => call("trace", options),
  };
}
