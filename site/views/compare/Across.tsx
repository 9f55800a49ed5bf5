import type { JSX } from "preact";
import type { CompareOptions, Control, Leaderboard, StudyColumn, StudyTable } from "spreadlab";
import { useLab, useSetting, useStore } from "../../state/context";
import { fileOrigin } from "../../state/origin";
import { oneOf, type Setting, setting } from "../../state/settings";
import { useTask } from "../../state/task";
import { DataTable } from "../../ui/DataTable";
import { FileButton, SelectField } from "../../ui/fields";
import { Status } from "../../ui/Status";
import { ANALYSES } from "./analyses";
import { TopField } from "./Leaderboard";
import { compareOptions } from "./request";
import { sideBySide, stacked } from "./tables";

/** Each is the start of a column's name in the leaderboard's table. */
const FIGURES = {
  "tau-a": "τ-a",
  "tau-b": "τ-b",
  "top-tau": "τ-a, top",
  imprecision: "Imprecision",
  jaccard: "Jaccard",
  monotonicity: "Monotonicity",
  time: "Seconds",
} as const;
type FigureKey = keyof typeof FIGURES;
const KEYS = Object.keys(FIGURES) as FigureKey[];
const ACROSS: Setting<FigureKey> = setting("across", "tau-a", oneOf(KEYS));

interface Judged {
  network: string;
  board: Leaderboard;
  facts: StudyTable;
  notes: string[];
}

function withCeilings(judged: Judged[]): StudyColumn[] {
  return [
    ...stacked(judged.map(({ network, facts }) => ({ network, table: facts }))),
    { name: "Runs", values: Float64Array.from(judged, ({ board }) => board.runs), digits: 0 },
    { name: "Noise ceiling", values: Float64Array.from(judged, ({ board }) => board.ceiling ?? Number.NaN), digits: 3 },
  ];
}

function Results({ judged, stale }: { judged: Judged[]; stale: boolean }): JSX.Element {
  const [figure, setFigure] = useSetting(ACROSS);
  const { columns } = judged[0].board.table;
  const position = columns.findIndex(({ name }) => name.startsWith(FIGURES[figure]));
  const boards = judged.map(({ network, board }) => ({ network, table: board.table }));
  return (
    <>
      <ul class="compare-verdicts">
        {judged.map(({ network, board, notes }, i) => (
          <li key={i}>
            <b>{network}:</b> {board.verdict} {notes.join(" ")}
          </li>
        ))}
      </ul>
      <DataTable title="The networks" name="networks" data={{ columns: withCeilings(judged) }} stale={stale} />
      <p class="note">{ANALYSES.network.help}</p>
      {useStore().shows("options") && (
        <div class="fields">
          <SelectField
            label="Compare by"
            value={figure}
            options={KEYS.map((value) => ({ value, label: FIGURES[value] }))}
            onChange={setFigure}
          />
          <TopField />
        </div>
      )}
      <DataTable
        title={`Each measure on each network: ${columns[position].name}`}
        name={`networks-${figure}`}
        data={{ columns: sideBySide(boards, position) }}
        stale={stale}
      />
    </>
  );
}

/** Every open network in one table, each under its own model. */
export function Across(): JSX.Element {
  const [store, active] = [useStore(), useLab()];
  const task = useTask<Judged[]>(() => {
    const labs = store.documents.value.map((document) => document.lab.value);
    const requests = labs.map(
      (lab) => lab && { lab, network: lab.document.title, options: compareOptions(lab, active) },
    );
    if (requests.some((request) => !request?.options)) return undefined;
    return async ({ signal, onProgress }, publish) => {
      const judged: Judged[] = [];
      for (const { lab, network, options } of requests.flatMap((request) => request ?? [])) {
        const stage = (half: number): CompareOptions & Control => ({
          ...options,
          signal,
          onProgress: (done) => onProgress((judged.length + (half + done) / 2) / labs.length),
        });
        const board = await lab.net.compare(stage(0));
        const { tables, notes } = await lab.net.study("network", stage(1));
        judged.push({ network, board, facts: tables[0], notes });
        publish([...judged]);
      }
      return judged;
    };
  });
  const open = async (files: File[]): Promise<void> => {
    const settings = { view: "compare", analysis: "networks" };
    for (const file of files) if (!(await store.open({ origin: fileOrigin(file), settings, keep: true }))) return;
  };
  return (
    <section class="card" aria-label="Several networks">
      <div class="bar">
        <h2>Several networks in one table</h2>
        <FileButton multiple onFiles={open}>
          Add networks
        </FileButton>
      </div>
      <p class="note">
        Each network keeps its own λ, runs and scores. To change them, or to add an example, use the button for networks
        at the top of the page. A dash is a measure that is undefined or was left out.
      </p>
      <Status task={task} doing="Judging each network" />
      {task.shown && <Results judged={task.shown} stale={task.status !== "done"} />}
    </section>
  );
}
