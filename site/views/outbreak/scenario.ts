import { batch } from "@preact/signals";
import type { Control, ModelSettings, Outbreak, OutbreakOptions } from "spreadlab";
import type { Mark } from "../../drawing/look";
import type { Lab } from "../../state/lab";
import { Task } from "../../state/task";
import { plural } from "../../ui/format";
import type { Theme } from "../../ui/theme";
import { type Choice, type Chosen, chooserOf, countOf, describeChosen, IMMUNE, START, wayOf } from "./choice";

export interface Scenario {
  model: ModelSettings;
  /** How many nodes are drawn to start each run; 0 if `start` gives them. */
  random: number;
  start: Chosen;
  immune: Chosen;
}

/** A scenario with its outcome, so that an earlier result stays whole while it is shown. */
export interface Ensemble extends Scenario {
  outbreak: Outbreak;
}

export function optionsOf(lab: Lab, { model, random, start, immune }: Scenario): OutbreakOptions {
  const first = random ? { randomSeeds: random } : { seeds: lab.namesOf(start.nodes) };
  return { ...model, ...first, immune: lab.namesOf(immune.nodes) };
}

export async function simulate(lab: Lab, scenario: Scenario, control: Control): Promise<Ensemble> {
  return { ...scenario, outbreak: await lab.net.outbreak({ ...optionsOf(lab, scenario), ...control }) };
}

/** Such as "from a random node, with the top 5 by Degree immune". */
export function describeScenario(lab: Lab, { random, start, immune }: Scenario): string {
  const from = random === 1 ? "a random node" : random ? plural(random, "random node") : describeChosen(lab, start);
  return `from ${from}${immune.nodes.length > 0 ? `, with ${describeChosen(lab, immune)} immune` : ""}`;
}

export function marksOf({ start, immune }: Scenario, theme: Theme): Mark[] {
  return [
    { label: "Immune", nodes: immune.nodes, shape: "square", color: theme.series[2] },
    { label: "Start", nodes: start.nodes, shape: "diamond", color: theme.alert },
  ];
}

/** Picks nodes by hand. They leave the other pick, since no node can both start and be immune. */
export function pickFor(lab: Lab, choice: Choice, nodes: number[]): void {
  const other = (choice === START ? IMMUNE : START).nodes;
  const left = lab.picked(other).filter((node) => !nodes.includes(node));
  batch(() => {
    lab.settings.of(choice.way).value = "nodes";
    lab.pick(choice.nodes, nodes);
    if (left.length < lab.picked(other).length) lab.pick(other, left);
  });
}

const tasks = new WeakMap<Lab, Task<Ensemble>>();

/** The outbreaks of the scenario that the settings give. Until a start is chosen, it is one random node. */
export function ensembleOf(lab: Lab): Task<Ensemble> {
  const task =
    tasks.get(lab) ??
    new Task<Ensemble>(() => {
      const [model, chooseStart, chooseImmune] = [lab.model.value, chooserOf(lab, START), chooserOf(lab, IMMUNE)];
      if (!model || !chooseStart || !chooseImmune) return undefined;
      const way = wayOf(lab, START);
      const named = way === "nodes" ? lab.picked(START.nodes) : [];
      const drawn = way === "random" ? countOf(lab, START) : 1;
      return async (control) => {
        const immune = await chooseImmune(new Set(named), control);
        const start = await chooseStart(new Set(immune.nodes), control);
        if (start.nodes.length === 0 && (await chooseStart(new Set(), control)).nodes.length > 0)
          throw new Error("All the nodes that would start the outbreak are immune.");
        return simulate(lab, { model, start, immune, random: start.nodes.length > 0 ? 0 : drawn }, control);
      };
    });
  tasks.set(lab, task);
  return task;
}
