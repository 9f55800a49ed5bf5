import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useLab, useStore } from "../../state/context";
import { DataTable } from "../../ui/DataTable";
import { SelectField } from "../../ui/fields";
import { plural } from "../../ui/format";
import type { Answer } from "./answer";
import { BenefitFigure } from "./BenefitFigure";
import { listTable, standingsTable } from "./tables";

interface Props {
  answer: Answer;
  stale: boolean;
}

function PlanList({ answer, stale }: Props): JSX.Element {
  const [lab, store] = [useLab(), useStore()];
  const [name, setName] = useState<string>();
  const listed = answer.plans.filter(({ nodes }) => nodes.length > 0);
  const plan = listed.find((each) => each.name === name) ?? listed[0];
  const data = useMemo(() => listTable(lab, answer, plan), [answer, plan, lab.attributes.value]);
  const title = answer.goal === "protect" ? "Nodes to protect" : "Nodes to seed";
  return (
    <div class="stack plan-list">
      <DataTable
        title={plan === listed[0] ? title : `${title}: ${plan.name}`}
        name={`${answer.goal}-plan`}
        data={data}
        stale={stale}
      />
      <p class="note">
        Each row counts the rows above it as done, so for a smaller budget, stop early. Outbreak is the mean final size,
        and Error its standard error.
      </p>
      {store.shows("options") && (
        <div class="fields">
          <SelectField
            label="List the nodes of"
            value={plan.name}
            options={listed.map(({ name }) => ({ value: name, label: name }))}
            onChange={setName}
          />
        </div>
      )}
    </div>
  );
}

/** The chosen nodes, and how every plan does. */
export function Results({ answer, stale }: Props): JSX.Element {
  const budget = answer.mine?.nodes.length ?? answer.k;
  return (
    <>
      <div class="columns">
        <PlanList answer={answer} stale={stale} />
        <BenefitFigure answer={answer} stale={stale} />
      </div>
      <DataTable
        title={`Every plan with ${plural(budget, "node")}`}
        name="plans"
        data={standingsTable(answer, budget)}
        stale={stale}
      />
      <details class="note">
        <summary>How the plans are made</summary>
        <p>
          Spreadlab picks one node at a time, each for the largest simulated gain given the picks before it. When
          protecting, it also tries a fence round the known cases and the simple rules, and keeps one that does clearly
          better. The simple rules ignore the spreading model. Adaptive degree takes the node with the most neighbours
          not yet taken. VoteRank (Zhang et al. 2016) lets nodes vote for their neighbours, and weakens the votes around
          each winner. Top spreaders follows the ranking by influence. All plans then meet the same fresh outbreaks, so
          a difference can be clear even where two intervals overlap.
        </p>
      </details>
    </>
  );
}
