import type { JSX } from "preact";
import type { JudgedPlan } from "spreadlab";
import { formatCount, formatList, formatNumber, formatPercent, plural } from "../../ui/format";
import { type Answer, interval, standing } from "./answer";

/** A share of the benefit that is too small to matter, however sure it is. */
const SLIGHT = 0.01;

const RESULTS: string[] = [
  "The computer wins.",
  "A draw: these runs cannot tell your pick from the computer’s.",
  "You beat the computer.",
];

function nodeCount(mean: number): string {
  return `${formatNumber(mean)} ${mean === 1 ? "node" : "nodes"}`;
}

function effect({ goal }: Answer, { size, benefit, nodes }: JudgedPlan): string {
  const [before, after] = [size.mean[0], formatNumber(size.mean[nodes.length])];
  if (goal === "seed") return `reaches ${nodeCount(size.mean[nodes.length])} on average`;
  return `shrinks the mean outbreak by ${formatPercent(benefit.mean[nodes.length] / before)}, from ${nodeCount(before)} to ${after}`;
}

function footing({ goal, question: { cases }, plans, k }: Answer): string {
  const [low, high] = interval(plans[0].size, k).map((end) => formatNumber(Math.max(end, 0)));
  const start = cases.length > 0 ? `${plural(cases.length, "known case")}, counted in` : "one random node";
  return [
    goal === "protect" ? `Outbreaks start from ${start}.` : "",
    low === high ? "" : `The 95% interval of the result is ${low} to ${high}.`,
  ].join(" ");
}

function againstRules({ plans: [chosen, ...rules], k, goal }: Answer): string {
  rules.sort((a, b) => b.lead.mean[k] - a.lead.mean[k]);
  const named = (sign: number): string =>
    formatList(rules.flatMap((rule) => (standing(rule, k) === sign ? `“${rule.name}”` : [])));
  const gap = Math.abs(rules[0].lead.mean[k]);
  if (named(1)) return `Here ${named(1)} did better still, by up to ${formatNumber(gap, 2)} nodes.`;
  if (named(0)) return `These runs cannot tell this plan from ${named(0)}.`;
  if (gap < SLIGHT * chosen.benefit.mean[k]) return `The simple rule “${rules[0].name}” is within 1% of this plan.`;
  const shortfall = goal === "seed" ? "reaches % fewer nodes" : "leaves % more nodes infected";
  return `This plan beats every simple rule. The best of them, “${rules[0].name}”, ${shortfall.replace("%", formatNumber(gap, 2))}.`;
}

function plateau({ plans: [{ benefit }], k }: Answer): string {
  const enough = benefit.mean.findIndex((mean) => mean >= (1 - SLIGHT) * benefit.mean[k]);
  if (enough === 0) return "No eligible node makes a difference in these runs.";
  if (enough > 0.8 * k) return "";
  return `The first ${enough === 1 ? "pick gives" : `${formatCount(enough)} picks give`} nearly all of the benefit.`;
}

/** What the plan achieves, in words. */
export function Verdict({ answer }: { answer: Answer }): JSX.Element {
  const { plans, mine, k, goal } = answer;
  const verb = goal === "protect" ? "Protecting" : "Seeding";
  if (!mine) {
    return (
      <div class="plan-verdict">
        <p class="lead">
          {verb} {k === 1 ? "this node" : `these ${formatCount(k)} nodes`} {effect(answer, plans[0])}.
        </p>
        <p>
          {againstRules(answer)} {plateau(answer)}
        </p>
        <p class="note">{footing(answer)}</p>
      </div>
    );
  }
  const budget = mine.nodes.length;
  return (
    <div class="plan-verdict">
      <p class="lead">{RESULTS[standing(mine, budget) + 1]}</p>
      <p>
        {verb} your {plural(budget, "node")} {effect(answer, mine)}. With the computer’s {formatCount(budget)}, the mean
        outbreak is {nodeCount(plans[0].size.mean[budget])}.
      </p>
    </div>
  );
}
