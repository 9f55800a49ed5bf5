import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { type Look, type Mark, plainColor } from "../../drawing/look";
import { NetworkDrawing } from "../../drawing/NetworkDrawing";
import { useLab } from "../../state/context";
import { plural } from "../../ui/format";
import { NodeChips } from "../../ui/NodePicker";
import type { Theme } from "../../ui/theme";
import { type Answer, positionsOf } from "./answer";
import { isEligible, MY_PICKS, type Question } from "./question";

function lookOf({ cases, eligible }: Question, mine: number[], chosen: number[], theme: Theme): Look {
  const isMine = new Set(mine);
  const marks: Mark[] = [
    { label: "Known case", nodes: cases, shape: "diamond", color: theme.alert },
    { label: "Your pick", nodes: mine, shape: "triangle", color: theme.series[5] },
    { label: "Spreadlab's choice", nodes: chosen, shape: "square", color: theme.series[2] },
    {
      label: "Picked by both",
      nodes: chosen.filter((node) => isMine.has(node)),
      shape: "circle",
      color: theme.series[3],
    },
  ];
  const [open, barred] = [theme.dark ? "#8b999d" : "#93a5aa", plainColor(theme)];
  const legend = [
    { label: "Eligible", color: theme.accent },
    { label: "Not eligible", color: barred },
  ];
  return {
    color: eligible ? { of: (node) => (eligible.has(node) ? theme.accent : barred), legend } : { of: () => open },
    marks: marks.filter(({ nodes }) => nodes.length > 0),
  };
}

/** Where the chosen nodes are. */
export function PlanDrawing({ answer, stale }: { answer: Answer; stale: boolean }): JSX.Element {
  const lab = useLab();
  const { selected } = lab;
  const look = useCallback(
    (theme: Theme): Look => ({
      ...lookOf(answer.question, [], positionsOf(lab, answer.plans[0].nodes), theme),
      selected,
    }),
    [answer, selected],
  );
  return (
    <NetworkDrawing
      title="The plan on the network"
      name="plan"
      look={look}
      height={440}
      stale={stale}
      onClick={(node) => lab.select(node)}
      onMiss={() => lab.select(undefined)}
    />
  );
}

interface Props {
  question: Question;
  mine: number[];
  /** The answer for these picks, once they are judged. */
  answer?: Answer;
  /** Missing while these picks are being judged, or have been. */
  onJudge?: () => void;
}

/** Lets the user pick nodes, and keeps the computer's hidden until they ask. */
export function OwnPick({ question, mine, answer, onJudge }: Props): JSX.Element {
  const lab = useLab();
  const [refusal, setRefusal] = useState<string>();
  const { k, goal } = question;
  const look = useCallback(
    (theme: Theme): Look =>
      lookOf(question, mine, positionsOf(lab, answer?.plans[0].nodes.slice(0, mine.length) ?? []), theme),
    [question, mine, answer],
  );
  const change = (nodes: number[]): void => {
    setRefusal(undefined);
    lab.pick(MY_PICKS, nodes);
  };
  const toggle = (node: number): void => {
    if (mine.includes(node)) change(mine.filter((each) => each !== node));
    else if (!isEligible(question, node))
      setRefusal(`${lab.net.nodes[node]} is ${question.cases.includes(node) ? "already infected" : "not eligible"}.`);
    else if (mine.length >= k) setRefusal("The budget is spent. Remove a pick first.");
    else change([...mine, node]);
  };
  return (
    <>
      <NetworkDrawing
        title={`Pick ${plural(k, "node")} to ${goal}`}
        name="own-pick"
        look={look}
        height={440}
        search="Pick by name"
        onClick={toggle}
      />
      <div class="row">
        <button
          type="button"
          class="primary"
          aria-disabled={mine.length === 0 || !onJudge}
          onClick={mine.length > 0 ? onJudge : undefined}
        >
          Compare with the computer
        </button>
        <span class="note" role="status">
          {refusal ?? `${mine.length} of ${k} picked. Click a node to pick it, and again to drop it.`}
        </span>
      </div>
      <NodeChips nodes={mine} onChange={change} />
    </>
  );
}
