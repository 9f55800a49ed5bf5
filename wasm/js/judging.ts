import type { Call, Control } from "./call";
import type { ModelOptions } from "./spreading";

/** One number for each node, in the order of `nodes`. */
export type NodeValues = Float64Array | Float32Array | Int32Array | readonly number[];

export interface EvaluateOptions {
  /** The share of nodes that count as the top: above 0, at most 1. Default 0.1. */
  top?: number;
}

/** How well scores match the truth. A figure that is undefined is null, and `reasons` says why. */
export interface Evaluation {
  /** Kendall's τ-a: concordant less discordant pairs, over all pairs. */
  tauA: number | null;
  /** The same over the geometric mean of each list's untied pairs. */
  tauB: number | null;
  /** τ-a among the top nodes by score. */
  topTau: number | null;
  /** 1 − the mean truth of the top by score over that of the true top. 0 is perfect. */
  imprecision: number | null;
  /** Overlap over union of the two tops. */
  jaccard: number;
  /** 1 when no scores tie, 0 when all do. */
  monotonicity: number | null;
  reasons: Partial<Record<"tauA" | "tauB" | "topTau" | "imprecision" | "monotonicity", string>>;
}

export interface RankOptions {
  /** Puts the lowest score first. Default false. */
  lowIsBetter?: boolean;
}

export interface Ranking {
  /** Node positions, best first and NaN last. */
  order: Int32Array;
  /** Each node's rank. Tied nodes share one: 1, 2, 2, 4. */
  rank: Int32Array;
}

export interface Leaders {
  /** The top node by influence and those that the runs cannot separate from it, best first. */
  nodes: Int32Array;
  /** Whether one node stands alone. */
  separated: boolean;
}

/** The best and worst place that each node may hold by influence: about a 95% interval. */
export interface RankIntervals {
  low: Int32Array;
  high: Int32Array;
}

export interface Judging {
  /** Judges scores against the truth, such as `influence().mean`. Both are finite, and higher is better. */
  evaluate(scores: NodeValues, truth: NodeValues, options?: EvaluateOptions & Control): Promise<Evaluation>;
  /** Sorts the nodes by score. Scores that agree to twelve digits are tied. */
  rank(scores: NodeValues, options?: RankOptions & Control): Promise<Ranking>;
  /** Who may be the best spreader, given the noise of the runs. */
  leaders(options?: ModelOptions & Control): Promise<Leaders>;
  /** How sure each node's rank by influence is. */
  rankIntervals(options?: ModelOptions & Control): Promise<RankIntervals>;
}

/** A plain list of numbers as a typed one, so that NaN can cross to Go. Go refuses whatever else is left. */
export function bulk<T>(values: T): T | Float64Array {
  const numeric = Array.isArray(values) && values.every((value: unknown): boolean => typeof value === "number");
  return numeric ? Float64Array.from(values) : values;
}

export function judging(call: Call): Judging {
  return {
    evaluate: (scores, truth, options) => call("evaluate", options, { scores: bulk(scores), truth: bulk(truth) }),
    rank: (scores, options) => call("rank", options, { scores: bulk(scores) }),
    leaders: (options) => call("leaders", options),
    rankIntervals: (options) => call("rankIntervals", options),
  };
}
