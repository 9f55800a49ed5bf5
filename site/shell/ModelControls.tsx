import type { JSX } from "preact";
import type { Direction } from "spreadlab";
import { useLab, useSetting, useStore } from "../state/context";
import { DIRECTION, LIMITS, MU, RUNS, SEED, WEIGHTS } from "../state/shared";
import { Checkbox, NumberField, type Option, SelectField } from "../ui/fields";
import { LambdaControl } from "./LambdaControl";

const DIRECTIONS: Option<Direction>[] = [
  { value: "ignore", label: "Both ways" },
  { value: "along", label: "Along the arrows" },
  { value: "against", label: "Against the arrows" },
];

/** The SIR model that every view simulates. */
export function ModelControls(): JSX.Element | null {
  const [store, lab] = [useStore(), useLab()];
  const [runs, setRuns] = useSetting(RUNS);
  const [seed, setSeed] = useSetting(SEED);
  const [mu, setMu] = useSetting(MU);
  const [direction, setDirection] = useSetting(DIRECTION);
  const [weights, setWeights] = useSetting(WEIGHTS);
  const { arrows, weight } = lab.net.adjacency;
  const { app, controls } = store.config.value;
  // A model that cannot be simulated stops every view, so it is explained here, where it can be changed.
  const problem = lab.defaults.error && (
    <p class="problem" role="alert">
      {lab.defaults.error.message}
    </p>
  );
  if (controls.every((control) => control === "options")) return problem ?? null;
  return (
    <section class="card model" aria-label="Spreading model">
      {app && <h2>Spreading model</h2>}
      {store.shows("lambda") && <LambdaControl />}
      <div class="numbers">
        {store.shows("model") && (
          <NumberField label="Recovery μ" value={mu} {...LIMITS.mu} step={0.1} onChange={setMu} />
        )}
        {store.shows("runs") && (
          <NumberField
            label="Runs"
            value={runs ?? lab.defaults.shown?.runs}
            {...LIMITS.runs}
            integer
            step={100}
            onChange={setRuns}
          />
        )}
        {store.shows("seed") && <NumberField label="Seed" value={seed} {...LIMITS.seed} integer onChange={setSeed} />}
      </div>
      {store.shows("model") && arrows && (
        <SelectField label="Infection travels" value={direction} options={DIRECTIONS} onChange={setDirection} />
      )}
      {store.shows("model") && weight && (
        <Checkbox label="Heavier links infect more" checked={weights} onChange={setWeights} />
      )}
      {problem}
      {app && (
        <details class="note">
          <summary>How the model works</summary>
          <p>
            This is the SIR model. In each step an infected node infects each susceptible neighbour with chance λ, then
            recovers for good with chance μ. A link of weight w counts as w contacts. Each run is one outbreak from
            every node, and the same seed always gives the same numbers. The suggested λ is the smallest at which an
            outbreak from a random node reaches 4% of the largest component on average.
          </p>
        </details>
      )}
    </section>
  );
}
