import type { JudgedPlan } from "spreadlab";
import type { Lab } from "../../state/lab";
import type { TableData } from "../../ui/DataTable";
import { formatNumber } from "../../ui/format";
import { type Answer, benefitLabel, interval, positionsOf, standing } from "./answer";

/** The nodes of a plan in order, with what is known of each and the effect of stopping there. */
export function listTable(lab: Lab, answer: Answer, { nodes, size, benefit }: JudgedPlan): TableData {
  const positions = positionsOf(lab, nodes);
  return {
    columns: [
      { name: "Order", values: Int32Array.from(nodes, (_, i) => i + 1) },
      { name: "Node", values: nodes },
      {
        name: answer.goal === "protect" ? "Prevents" : "Adds",
        values: benefit.mean.slice(1).map((mean, i) => mean - benefit.mean[i]),
        digits: 2,
      },
      { name: "Outbreak", values: size.mean.slice(1), digits: 2 },
      { name: "Error", values: size.stderr.slice(1), digits: 3 },
      ...lab.attributes.value.map(({ name, values }) => ({ name, values: positions.map((node) => values[node]) })),
    ],
  };
}

/** Every plan at one budget, best first. */
export function standingsTable(answer: Answer, budget: number): TableData {
  const plans = [...answer.plans].sort((a, b) => b.benefit.mean[budget] - a.benefit.mean[budget]);
  const column = (name: string, of: (plan: JudgedPlan) => number): TableData["columns"][number] => ({
    name,
    values: Float64Array.from(plans, of),
    digits: 2,
  });
  const words = (plan: JudgedPlan): string => {
    const sign = standing(plan, budget);
    if (sign === 0) return plan.kind === "chosen" ? "" : "No clear difference";
    return `${sign > 0 ? "Better" : "Worse"} by ${formatNumber(Math.abs(plan.lead.mean[budget]), 2)}`;
  };
  return {
    columns: [
      { name: "Plan", values: plans.map(({ name }) => name) },
      column(benefitLabel(answer), ({ benefit }) => benefit.mean[budget]),
      column("95% low", ({ benefit }) => Math.max(interval(benefit, budget)[0], 0)),
      column("95% high", ({ benefit }) => interval(benefit, budget)[1]),
      ...(answer.goal === "protect" ? [column("Outbreak left", ({ size }) => size.mean[budget])] : []),
      { name: `Against ${answer.plans[0].name}`, values: plans.map(words) },
    ],
  };
}
