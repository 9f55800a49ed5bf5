import type { JSX } from "preact";
import { useLab } from "../../state/context";
import { MeasureStatus } from "../../ui/MeasureCard";
import { Status } from "../../ui/Status";
import { IMMUNE, rankingOf, START, wayOf } from "./choice";
import { ensembleOf } from "./scenario";

/** The progress of the outbreaks, or of whatever they wait for. */
export function EnsembleStatus(): JSX.Element {
  const lab = useLab();
  if (!lab.model.value) return <Status task={lab.defaults} doing="Finding a good λ" />;
  const awaited = [START, IMMUNE]
    .flatMap((choice) => (wayOf(lab, choice) === "top" ? rankingOf(lab, choice) : []))
    .find(({ scores }) => !scores);
  if (!awaited) return <Status task={ensembleOf(lab)} doing="Simulating" />;
  const measure = lab.measures.find(awaited.key);
  return measure ? <MeasureStatus measure={measure} /> : <Status task={lab.influence} doing="Ranking the nodes" />;
}
