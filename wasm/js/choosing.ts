import type { Call, Control } from "./call";
import type { ModelOptions, ModelSettings } from "./spreading";

/** Which nodes may be chosen, and how many. `runs` scales the effort of choosing and of judging. */
export interface ChooseOptions extends ModelOptions {
  /** The budget, at most 10,000. Default 10, or every eligible node if there are fewer. */
  k?: number;
  /** Names of the nodes that may be chosen. Default: all. */
  eligible?: readonly string[];
}

export interface ProtectOptions extends ChooseOptions {
  /** Names of the known cases, which are never chosen. Default: one random first case. */
  seeds?: readonly string[];
}

/** A mean and its standard error. Index b is for the first b nodes of a plan, from 0 to all of them. */
export interface ByBudget {
  mean: Float64Array;
  stderr: Float64Array;
}

/** A list of nodes, judged on runs that played no part in choosing them. */
export interface Plan {
  /** Best first. */
  nodes: string[];
  /** The final size of the outbreak. */
  size: ByBudget;
  /** Nodes reached by seeding, or infections prevented by protecting. */
  benefit: ByBudget;
}

export interface ChosenPlan extends Plan, ModelSettings {
  /** How many runs the plan was judged on. */
  judgedRuns: number;
}

/** The top k eligible nodes by `scores` (one a node, high is better), or at most k `nodes` in their order. */
export type RivalPlan = { name?: string } & ({ scores: Float64Array } | { nodes: readonly string[] });

export type PlanGoal = "protect" | "seed";

export interface ComparePlansOptions extends ProtectOptions {
  /** Default `"protect"`. */
  goal?: PlanGoal;
  /** At most 28. */
  rivals?: readonly RivalPlan[];
}

export interface JudgedPlan extends Plan {
  /** The random plan draws anew in each run, so its `nodes` is empty. */
  kind: "chosen" | "adaptive-degree" | "voterank" | "random" | "scores" | "list";
  name: string;
  /** `benefit` less the chosen plan's. All plans meet the same outbreaks, so judge differences by this error. */
  lead: ByBudget;
}

export interface PlanComparison extends ModelSettings {
  goal: PlanGoal;
  k: number;
  /** The chosen plan, adaptive degree, VoteRank, random choice, and then the rivals in their order. */
  plans: JudgedPlan[];
  judgedRuns: number;
}

export interface Choosing {
  /** The k nodes that together reach most. */
  chooseSeeds(options?: ChooseOptions & Control): Promise<ChosenPlan>;
  /** The k nodes whose protection most shrinks the outbreak. */
  chooseImmune(options?: ProtectOptions & Control): Promise<ChosenPlan>;
  /** Benefit against budget for the chosen plan, three simple rules and any rivals. */
  comparePlans(options?: ComparePlansOptions & Control): Promise<PlanComparison>;
}

export function choosing(call: Call): Choosing {
  return {
    chooseSeeds: (options) => call("chooseSeeds", options),
    chooseImmune: (options) => call("chooseImmune", options),
    comparePlans: (options) => call("comparePlans", options),
  };
}
