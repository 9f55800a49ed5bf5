// One outbreak at one moment: as a picture, a curve and a table.
import { dot, lineY, ruleX } from "@observablehq/plot";
import type { Trace } from "spreadlab";
import { type Look, plainColor } from "../../drawing/look";
import type { TableData } from "../../ui/DataTable";
import type { Chart } from "../../ui/Figure";
import type { Theme } from "../../ui/theme";
import { grid, nodesAxis, STATES, stateLegend, stepAxis } from "./charts";
import { marksOf, type Scenario } from "./scenario";

/** More points than this add nothing to a curve. */
const POINTS = 400;

/** An index into STATES. */
function stateAt({ infectedAt, recoveredAt }: Trace, node: number, step: number): number {
  return infectedAt[node] < 0 || step < infectedAt[node] ? 0 : step < recoveredAt[node] ? 1 : 2;
}

/** `moment` is an index into `trace.steps`. */
export function replayLook(trace: Trace, scenario: Scenario, moment: number, names: string[], theme: Theme): Look {
  const { infectedAt, infector } = trace;
  const step = trace.steps[moment];
  const [first, earlier, latest]: number[][] = [[], [], []];
  for (let node = 0; node < infectedAt.length; node++) {
    if (infectedAt[node] === 0) first.push(node);
    else if (infectedAt[node] > 0 && infectedAt[node] <= step)
      (stateAt(trace, node, step) === 1 ? latest : earlier).push(infector[node], node);
  }
  const colors = [plainColor(theme), ...STATES.slice(1).map(({ color }) => color(theme))];
  const [immune, start] = marksOf(scenario, theme);
  return {
    color: {
      of: (node) => colors[stateAt(trace, node, step)],
      legend: STATES.map(({ label }, i) => ({ label, color: colors[i], symbol: "circle" })),
    },
    size: { of: (node) => [0.02, 0.4, 0.14][stateAt(trace, node, step)] },
    marks: [immune, { ...start, nodes: first, color: undefined }],
    trails: [
      { ends: earlier, color: colors[2], width: 1.25 },
      { ends: latest, color: colors[1], width: 2 },
    ],
    describe: (node) =>
      stateAt(trace, node, step) === 0
        ? "Not infected"
        : infector[node] < 0
          ? "Started it"
          : `Infected at step ${infectedAt[node]} by ${names[infector[node]]}`,
  };
}

export function replayChart(trace: Trace, moment: number, theme: Theme, width: number): Chart {
  const { steps } = trace;
  const stride = Math.ceil(steps.length / POINTS);
  const upTo = (last: number): number[] => [
    ...Array.from({ length: Math.ceil(last / stride) }, (_, i) => i * stride),
    last,
  ];
  // Where steps are left out, nothing changed in them.
  const curve: "step-after" | "linear" = trace.duration >= steps.length ? "step-after" : "linear";
  const most = trace.susceptible[0] + trace.infected[0];
  return {
    x: stepAxis(steps[steps.length - 1], width),
    ...nodesAxis(most),
    marks: [
      grid(theme, Math.min(5, most)),
      ruleX([steps[moment]], { stroke: theme.muted }),
      STATES.map(({ key, color, dash }) => {
        const at = { x: (i: number): number => steps[i], y: (i: number): number => trace[key][i] };
        const line = { ...at, curve, stroke: color(theme), strokeWidth: 2, strokeDasharray: dash };
        return [
          lineY(upTo(steps.length - 1), { ...line, strokeOpacity: 0.3 }),
          lineY(upTo(moment), line),
          dot([moment], { ...at, r: 3.5, fill: color(theme) }),
        ];
      }),
    ],
    legend: stateLegend(STATES, theme),
  };
}

export function countsTable(trace: Trace): TableData {
  return {
    columns: [
      { name: "Step", values: trace.steps },
      ...STATES.map(({ key, label }) => ({ name: label, values: trace[key] })),
    ],
  };
}

/** Who was infected, when and by whom. */
export function casesTable({ infectedAt, recoveredAt, infector }: Trace, names: string[]): TableData {
  const cases = Int32Array.from(names.keys())
    .filter((node) => infectedAt[node] >= 0)
    .sort((a, b) => infectedAt[a] - infectedAt[b]);
  return {
    columns: [
      { name: "Node", values: Array.from(cases, (node) => names[node]) },
      { name: "Infected at step", values: Float64Array.from(cases, (node) => infectedAt[node]) },
      { name: "Infected by", values: Array.from(cases, (node) => names[infector[node]] ?? "") },
      { name: "Recovered at step", values: Float64Array.from(cases, (node) => recoveredAt[node]) },
    ],
  };
}
