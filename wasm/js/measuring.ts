import { type Call, type Control, splitOptions } from "./call";

/** One option of a measure. */
export interface MeasureParam {
  id: string;
  name: string;
  summary: string;
  kind: "choice" | "integer" | "number";
  default: string | number;
  /** `min` and `max` bound a number, and `step` suits a slider. All are 0 for a choice. */
  min: number;
  max: number;
  step: number;
  choices?: string[];
}

/** An entry of the catalogue of measures. */
export interface MeasureInfo {
  id: string;
  name: string;
  /** A column heading. */
  short: string;
  /** One plain sentence. */
  summary: string;
  /** Unicode text, with `_{...}` and `^{...}` for subscripts and superscripts. They never nest. */
  formula: string;
  /** Defines the formula's symbols, in the same notation. */
  legend: string;
  source: string;
  group: "paper" | "baseline";
  params: MeasureParam[];
  /** Whether the `samples` option gives an estimate. */
  sampled: boolean;
}

/** A measure's parameters by id, and `samples` for a measure that is `sampled`. */
export type MeasureParams = Record<string, string | number | undefined>;

/** A measure's parameters, beside `signal` and `onProgress`. */
export type MeasureOptions = Control & Record<string, MeasureParams[string] | Control[keyof Control]>;

export interface MeasureDetails {
  /** One score for each node. */
  values: Float64Array;
  /** Figures worked out on the way, such as LWC's weights. */
  details: { name: string; value: number }[];
  /** The number of sampled sources behind an estimate; 0 when the values are exact. */
  samples: number;
  /** How long it takes from nothing, even if this call found it, or a piece of it, in the cache. */
  seconds: number;
}

export interface Stats {
  nodes: number;
  edges: number;
  components: number;
  /** The number of nodes in the largest component. */
  largestComponent: number;
  meanDegree: number;
  maxDegree: number;
  /** The correlation between the degrees at the two ends of an edge. */
  assortativity: number | null;
  /** The mean clustering coefficient over all nodes. */
  clustering: number;
  /** The epidemic threshold λc, for μ = 1 without weights or direction. */
  threshold: number | null;
  /** What the file gave. The figures here ignore both. */
  directed: boolean;
  weighted: boolean;
  /** Why each null figure is undefined. */
  reasons: { assortativity?: string; threshold?: string };
}

export interface MeanDistanceOptions {
  /** Estimates from this many random sources. The default, 0, is exact. */
  samples?: number;
}

export interface MeanDistance {
  /** Over connected pairs; null, for the given `reason`, if there are none. */
  mean: number | null;
  reason?: string;
  /** The number of sampled sources behind an estimate; 0 when the figure is exact. */
  samples: number;
}

export interface Cost {
  /** A rough guess for the exact answer, in a browser with two workers. */
  seconds: number;
  /** A value for `samples` that takes a few seconds; 0 if there is no estimate or no need for one. */
  samples: number;
}

export interface Costs {
  /** By id, at default parameters. */
  measures: Record<string, Cost>;
  meanDistance: Cost;
}

export interface Measuring {
  /** The figures of the whole network that are cheap to compute. */
  stats(options?: Control): Promise<Stats>;
  /** Scores every node by the measure with this id in `measures()`. */
  measure(id: string, options?: MeasureOptions): Promise<Float64Array>;
  /** The same scores, with their details, their time and whether they are an estimate. */
  measureDetails(id: string, options?: MeasureOptions): Promise<MeasureDetails>;
  /** The mean distance between connected pairs. It takes as long as closeness. */
  meanDistance(options?: MeanDistanceOptions & Control): Promise<MeanDistance>;
  /** Guesses how long each measure would take on this network. */
  costs(options?: Control): Promise<Costs>;
}

export function measuring(call: Call): Measuring {
  async function measureDetails(id: string, options?: MeasureOptions): Promise<MeasureDetails> {
    const { watch, request } = splitOptions(options);
    return call("measure", watch, { id, params: request });
  }
  return {
    stats: (options) => call("stats", options),
    measure: async (id, options) => (await measureDetails(id, options)).values,
    measureDetails,
    meanDistance: (options) => call("meanDistance", options),
    costs: (options) => call("costs", options),
  };
}
