import type { JSX } from "preact";
import { useLab } from "../../state/context";
import { formatCount, formatNumber, formatWithError, plural } from "../../ui/format";
import { IMMUNE, START, wayOf } from "./choice";
import { EnsembleStatus } from "./EnsembleStatus";
import { describeScenario, type Ensemble, ensembleOf } from "./scenario";
import { formatChance } from "./words";

function Words({ ensemble }: { ensemble: Ensemble }): JSX.Element {
  const lab = useLab();
  const { large, runs, lambda, mean, stderr, size } = ensemble.outbreak;
  const all = plural(lab.net.nodes.length, "node");
  return (
    <>
      <h2>
        {large.chance === 0 ? (
          "No outbreak grew large"
        ) : large.chance === 1 ? (
          <>
            <mark>Every</mark> outbreak grew large
          </>
        ) : (
          <>
            <mark>{formatChance(large.chance).replace("over", "Over")}</mark> of outbreaks grow large
          </>
        )}
      </h2>
      <p>
        In {plural(runs, "run")} {describeScenario(lab, ensemble)}, at λ = {formatNumber(lambda, 2)}. Large means{" "}
        {formatCount(large.from)} or more of the {all}
        {large.size
          ? `; such an outbreak typically infects ${formatNumber(large.size.median)}, with ${formatNumber(large.peak.median)} at once at its peak, and lasts ${plural(Math.round(large.duration.median), "step")}.`
          : `; the biggest infected ${formatCount(size.max)}.`}{" "}
        {runs > 1 && `The mean size over all runs is ${formatWithError(mean, stderr)}.`}
      </p>
    </>
  );
}

/** What the outbreaks come to, in words. */
export function Outlook(): JSX.Element {
  const lab = useLab();
  const { shown, value } = ensembleOf(lab);
  const missing = [START, IMMUNE]
    .filter((choice) => wayOf(lab, choice) === "nodes")
    .reduce((sum, { nodes }) => sum + new Set(lab.settings.of(nodes).value).size - lab.picked(nodes).length, 0);
  return (
    <div class="verdict outlook">
      <div class={value || !shown ? undefined : "stale"} aria-live="polite">
        {shown ? (
          <Words ensemble={shown} />
        ) : (
          <>
            <h2>How far does it spread?</h2>
            <p>The answer comes from simulating many outbreaks.</p>
          </>
        )}
      </div>
      <EnsembleStatus />
      {missing > 0 && (
        <div class="problem" role="alert">
          {plural(missing, "named node is", "named nodes are")} not in this network, and so left out.
        </div>
      )}
    </div>
  );
}
