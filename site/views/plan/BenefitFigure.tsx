import { areaY, dot, gridY, line, pointer, tip } from "@observablehq/plot";
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { JudgedPlan } from "spreadlab";
import type { TableData } from "../../ui/DataTable";
import { type Chart, Figure } from "../../ui/Figure";
import { formatCount, formatNumber } from "../../ui/format";
import { seriesStyle, type Theme } from "../../ui/theme";
import { type Answer, benefitLabel, interval } from "./answer";

interface Point {
  name: string;
  budget: number;
  mean: number;
  low: number;
  high: number;
}

const MAX_POINTS = 100;
const MAX_SYMBOLS = 10;

/** A plan at every `stride`-th budget, and at its last. */
function pointsOf({ name, benefit }: JudgedPlan, stride: number): Point[] {
  const last = benefit.mean.length - 1;
  return Array.from({ length: Math.ceil(last / stride) + 1 }, (_, i) => {
    const budget = Math.min(i * stride, last);
    const [low, high] = interval(benefit, budget);
    return { name, budget, mean: benefit.mean[budget], low: Math.max(low, 0), high };
  });
}

function chart(answer: Answer, theme: Theme, width: number): Chart {
  const { plans, k, goal } = answer;
  const series = plans.map((plan, i) => ({
    plan,
    points: pointsOf(plan, Math.ceil(k / MAX_POINTS)),
    ...seriesStyle(i, theme),
  }));
  const at = { x: "budget", y: "mean" };
  const title = ({ name, budget, mean, low, high }: Point): string =>
    `${name}, ${formatCount(budget)}\n${formatNumber(mean)} (${formatNumber(low)} to ${formatNumber(high)})`;
  return {
    height: Math.round(Math.min(380, Math.max(260, width * 0.7))),
    x: {
      label: goal === "protect" ? "Nodes protected" : "Nodes seeded",
      ticks: Math.min(k, Math.floor(width / 70)),
      tickFormat: formatCount,
    },
    y: { label: benefitLabel(answer), zero: true, nice: true, ticks: 6 },
    marks: [
      gridY({ stroke: theme.rule, strokeOpacity: 1, ticks: 6 }),
      ...series.map(({ points, color }) =>
        areaY(points, { x: "budget", y1: "low", y2: "high", fill: color, fillOpacity: 0.14 }),
      ),
      // In reverse, so that the chosen plan is on top.
      ...[...series].reverse().flatMap(({ plan, points, color, dash, symbol }) => [
        line(points, {
          ...at,
          stroke: color,
          strokeDasharray: dash,
          strokeWidth: /chosen|list/.test(plan.kind) ? 2.5 : 1.5,
        }),
        dot(pointsOf(plan, Math.ceil(k / MAX_SYMBOLS)).slice(1), { ...at, fill: color, symbol, r: 3 }),
      ]),
      tip(
        series.flatMap(({ points }) => points),
        pointer({ ...at, title }),
      ),
    ],
    legend: series.map(({ plan, color, dash, symbol }) => ({ label: plan.name, color, dash, symbol })),
  };
}

function table(answer: Answer): TableData {
  const points = answer.plans.flatMap((plan) => pointsOf(plan, 1));
  const numbers = (key: Exclude<keyof Point, "name">): Float64Array => Float64Array.from(points, (point) => point[key]);
  return {
    columns: [
      { name: "Plan", values: points.map(({ name }) => name) },
      { name: "Budget", values: numbers("budget") },
      { name: benefitLabel(answer), values: numbers("mean") },
      { name: "95% low", values: numbers("low") },
      { name: "95% high", values: numbers("high") },
    ],
  };
}

export function BenefitFigure({ answer, stale }: { answer: Answer; stale: boolean }): JSX.Element {
  const draw = useCallback((theme: Theme, width: number) => chart(answer, theme, width), [answer]);
  return (
    <Figure title="Benefit against budget" name="benefit" draw={draw} table={() => table(answer)} stale={stale}>
      Means of {formatCount(answer.judgedRuns)} fresh outbreaks that played no part in choosing, with 95% bands, at λ ={" "}
      {answer.lambda} and μ = {answer.mu}.
    </Figure>
  );
}
