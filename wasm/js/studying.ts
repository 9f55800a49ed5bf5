import type { Call, Control } from "./call";
import { bulk, type EvaluateOptions, type Evaluation, type NodeValues } from "./judging";
import type { MeasureParams } from "./measuring";
import type { ModelOptions, ModelSettings } from "./spreading";

/** A measure of the catalogue: its id alone, or with parameters. */
export type MeasureChoice = string | { id: string; params?: MeasureParams };

/** Your own measure. */
export interface OwnScores {
  name: string;
  /** A node without a score is NaN, and ranks last. */
  values: NodeValues;
  /** Default false. */
  lowIsBetter?: boolean;
}

export interface CompareOptions extends ModelOptions, EvaluateOptions {
  /** Default: every measure that is quick on this network. One that is named runs however slow it is. */
  measures?: readonly MeasureChoice[];
  scores?: readonly OwnScores[];
}

/**
 * - `network`: both papers' Table 1.
 * - `steps`, `decay`, `rates`: Liu's Figs. 1–4, 5–6 and 7–8. They judge neighborhood centrality and `scores`.
 * - `discrimination`: Zhang's Tables 2 and 3 and Fig. 1.
 * - `accuracy`: Zhang's Table 4 and Figs. 2 and 3.
 * - `robustness`: each measure's τ against λ.
 * - `agreement`: the matrix of τ between measures.
 */
export type Analysis =
  "network" | "steps" | "decay" | "rates" | "discrimination" | "accuracy" | "robustness" | "agreement";

export interface StudyOptions extends CompareOptions {
  /** The largest T of the Jaccard figure. Default: a tenth of the nodes, held between 10 and 100. */
  topNodes?: number;
}

export interface MethodsOptions extends CompareOptions {
  /** Default `"text"`. */
  format?: "text" | "latex";
}

/** Lets a result be shown while it fills in. */
export interface Watching<Result> extends Control {
  onPartial?: (soFar: Result) => void;
}

/** What a comparison ran under. */
export interface Conditions extends ModelSettings {
  top: number;
  /** The ids of the measures left out for being slow. */
  skipped: string[];
}

export interface StudyHeading {
  id: string;
  title: string;
  /** The paper's table or figure that this one follows, or empty. */
  source: string;
}

export interface StudyColumn {
  name: string;
  /** A number that is undefined is NaN. */
  values: string[] | Float64Array;
  digits?: number;
}

/** `net.table({ columns })` writes it as CSV or LaTeX. */
export interface StudyTable extends StudyHeading {
  columns: StudyColumn[];
}

export interface StudyFigure extends StudyHeading {
  xLabel: string;
  yLabel: string;
  /** One line each. A `y` that is undefined is NaN. */
  series: { name: string; x: Float64Array; y: Float64Array }[];
}

export interface Study extends Conditions {
  /** What the analysis found, and what it left out. */
  notes: string[];
  tables: StudyTable[];
  figures: StudyFigure[];
  /** From `steps` only: the fewest steps that bring 95% of the greatest fall in imprecision. */
  saturation?: { degree: number; coreness: number };
}

/** How one measure did. */
export interface Standing extends Evaluation {
  /** Empty for own scores. */
  id: string;
  name: string;
  /** A shorter name, as in tables and figures. */
  label: string;
  params: MeasureParams;
  own: boolean;
  /** How many nodes have no own score. */
  missing: number;
  /** Half the width of a 95% interval; null with fewer than 8 runs. */
  tauAMargin: number | null;
  tauBMargin: number | null;
  /** The time that the measure took; null for own scores. */
  seconds: number | null;
  /** True of the best, and of those that the runs cannot tell from it. */
  leading: boolean;
}

export interface Leaderboard extends Conditions {
  /** By falling τ-a. */
  standings: Standing[];
  /** About the τ that a perfect measure would reach against these runs; null with fewer than 8. */
  ceiling: number | null;
  /** One sentence that names the best measure, if the runs can. `notes` go on from there. */
  verdict: string;
  notes: string[];
  table: StudyTable;
}

export interface Studying {
  /** Says which measure best predicts spreading on this network. */
  compare(options?: CompareOptions & Watching<Leaderboard>): Promise<Leaderboard>;
  /** Runs one analysis, reusing what earlier calls computed. */
  study(analysis: Analysis, options?: StudyOptions & Watching<Study>): Promise<Study>;
  /** A paragraph that states the settings and sources of `compare` with the same options. */
  methods(options?: MethodsOptions & Control): Promise<string>;
}

/** The options as Go takes them. Whatever has the wrong shape is left for Go to refuse. */
function requestOf(options: CompareOptions | undefined): object | undefined {
  const { measures, scores } = { ...options };
  if (!Array.isArray(measures) && !Array.isArray(scores)) return options;
  return {
    ...options,
    measures: Array.isArray(measures) ? measures.map((id) => (typeof id === "string" ? { id } : id)) : measures,
    scores: Array.isArray(scores) ? scores.map((own) => ({ ...own, values: bulk(own?.values) })) : scores,
  };
}

/** Go keeps a column's text and numbers apart; the library has one list of values. */
function mergeValues<Result extends Leaderboard | Study>(result: Result): Result {
  for (const table of "table" in result ? [result.table] : result.tables) {
    table.columns = table.columns.map((column: StudyColumn & { text?: string[]; numbers?: Float64Array }) => {
      const { text, numbers, ...rest } = column;
      return { ...rest, values: text ?? numbers ?? [] };
    });
  }
  return result;
}

export function studying(call: Call): Studying {
  async function fill<Result extends Leaderboard | Study>(
    method: string,
    options?: CompareOptions & Watching<Result>,
    fixed?: object,
  ): Promise<Result> {
    const listener = options?.onPartial;
    const onPartial = (soFar: Result): void => listener?.(mergeValues(soFar));
    const request = requestOf(typeof listener === "function" ? ({ ...options, onPartial } as CompareOptions) : options);
    return mergeValues(await call<Result>(method, request, fixed));
  }
  return {
    compare: (options) => fill("compare", options),
    study: (analysis, options) => fill("study", options, { analysis }),
    methods: (options) => call("methods", requestOf(options)),
  };
}
