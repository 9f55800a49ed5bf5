// What the Compare view asks the library, from a network's settings.
import type { CompareOptions, Leaderboard } from "spreadlab";
import type { Lab } from "../../state/lab";
import type { Measure } from "../../state/measures";
import { decimal, type Setting, setting } from "../../state/settings";
import { type Task, useTask } from "../../state/task";

export const TOP_PERCENT = { min: 0.001, max: 100 } as const;
export const TOP: Setting<number> = setting("top", 10, decimal(TOP_PERCENT.min, TOP_PERCENT.max));

/**
 * Who takes part, in the order of the library's results: built-in measures, then own scores.
 * Slow ones wait to be asked for, and then come last so that the others need not wait for them.
 */
export function contenders({ measures }: Lab): Measure[] | undefined {
  const costs = measures.costs.value?.measures;
  if (!costs) return undefined;
  const ready = measures.all.value.filter(({ key }) => !measures.waits(key));
  const turn = ({ key, own }: Measure): number => (own ? Number.MAX_VALUE : Math.floor(costs[key].seconds));
  return ready.sort((a, b) => turn(a) - turn(b));
}

/** Undefined until the model and the costs are known. */
export function studyOptions(lab: Lab): CompareOptions | undefined {
  const [model, taking] = [lab.model.value, contenders(lab)];
  if (!model || !taking) return undefined;
  return {
    ...model,
    measures: taking.filter(({ info }) => info).map(({ key }) => ({ id: key, params: lab.measures.params(key) })),
    scores: lab.ownScores.value,
  };
}

/** `settingsOf` is the network whose top share counts. */
export function compareOptions(lab: Lab, settingsOf: Lab = lab): CompareOptions | undefined {
  const options = studyOptions(lab);
  return options && { ...options, top: Number((settingsOf.settings.of(TOP).value / 100).toPrecision(12)) };
}

export function useLeaderboard(lab: Lab): Task<Leaderboard> {
  return useTask(() => {
    const options = compareOptions(lab);
    return options && ((control, onPartial) => lab.net.compare({ ...options, ...control, onPartial }));
  });
}
