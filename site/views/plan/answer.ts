import type { ByBudget, JudgedPlan, PlanComparison, RivalPlan } from "spreadlab";
import type { Lab } from "../../state/lab";
import type { Run } from "../../state/task";
import { type Question, RIVAL } from "./question";

export interface Answer extends PlanComparison {
  question: Question;
  /** The user's own pick, if they made one. */
  mine?: JudgedPlan;
}

const Z95 = 1.96;

/** The 95% interval at a budget. */
export function interval({ mean, stderr }: ByBudget, budget: number): [number, number] {
  return [mean[budget] - Z95 * stderr[budget], mean[budget] + Z95 * stderr[budget]];
}

/** Whether a plan beats the chosen one at a budget (1), loses to it (-1), or cannot be told from it (0). */
export function standing({ lead }: JudgedPlan, budget: number): number {
  const [low, high] = interval(lead, budget);
  return Number(low > 0) - Number(high < 0);
}

export function benefitLabel({ goal }: PlanComparison): string {
  return goal === "protect" ? "Infections prevented" : "Nodes reached";
}

/** The rankings to take the top of, or undefined while one is on its way. One that was cancelled or is slow is left out. */
function rankings(lab: Lab): RivalPlan[] | undefined {
  const measure = lab.measures.find(lab.settings.of(RIVAL).value);
  const scores = measure && lab.measures.scores(measure.key);
  if ([lab.influence, lab.measures.costs, scores].some((task) => task?.status === "running")) return undefined;
  const rivals: RivalPlan[] = [];
  if (lab.influence.value) rivals.push({ name: "Top spreaders", scores: lab.influence.value.mean });
  if (measure && scores?.value) rivals.push({ name: `Top by ${measure.name}`, scores: scores.value.ranked });
  return rivals;
}

/** The work that answers a question, or undefined while something is missing. */
export function answering(lab: Lab, question: Question, mine: number[]): Run<Answer> | undefined {
  const [model, rivals] = [lab.model.value, rankings(lab)];
  const { goal, k, cases, eligible } = question;
  if (!model || !rivals || k === 0) return undefined;
  return async (control) => {
    const comparison = await lab.net.comparePlans({
      ...model,
      ...control,
      goal,
      k,
      seeds: cases.length > 0 ? lab.namesOf(cases) : undefined,
      eligible: eligible && lab.namesOf(eligible),
      rivals: mine.length > 0 ? [...rivals, { name: "Your pick", nodes: lab.namesOf(mine) }] : rivals,
    });
    return { ...comparison, question, mine: comparison.plans.find(({ kind }) => kind === "list") };
  };
}

/** The positions of names in the network, in their order; -1 for a name that it lacks. */
export function positionsOf(lab: Lab, names: string[]): number[] {
  const found = new Map(names.map((name) => [name, -1]));
  lab.net.nodes.forEach((name, node) => {
    if (found.has(name)) found.set(name, node);
  });
  return names.map((name) => found.get(name) as number);
}
