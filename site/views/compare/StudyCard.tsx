import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import type { Analysis, Study, StudyFigure, StudyHeading, StudyTable } from "spreadlab";
import { useLab, useSetting } from "../../state/context";
import type { Measure } from "../../state/measures";
import { useTask } from "../../state/task";
import { DataTable } from "../../ui/DataTable";
import { type Chart, Figure } from "../../ui/Figure";
import { Status } from "../../ui/Status";
import type { Theme } from "../../ui/theme";
import { ANALYSES } from "./analyses";
import { lineChart, matrixChart } from "./charts";
import { LINES } from "./LinePicker";
import { contenders, studyOptions } from "./request";
import { figureColumns, submatrix } from "./tables";

function sourceNote({ source }: StudyHeading): string {
  return source && `After ${source}.`;
}

function LineFigure({ figure, stale }: { figure: StudyFigure; stale: boolean }): JSX.Element {
  const draw = useCallback((theme: Theme): Chart => lineChart(figure, theme), [figure]);
  const table = (): Pick<StudyTable, "columns"> => ({ columns: figureColumns(figure) });
  return (
    <Figure title={figure.title} name={figure.id} draw={draw} table={table} stale={stale}>
      {sourceNote(figure)}
    </Figure>
  );
}

function MatrixFigure({ matrix, stale }: { matrix: StudyTable; stale: boolean }): JSX.Element {
  const draw = useCallback((theme: Theme, width: number): Chart => matrixChart(matrix, theme, width), [matrix]);
  const table = (): Pick<StudyTable, "columns"> => ({ columns: matrix.columns });
  return (
    <Figure title="Agreement between the chosen measures" name="agreement" draw={draw} table={table} stale={stale} />
  );
}

/** One analysis, which fills in as it runs. */
export function StudyCard({ analysis }: { analysis: Analysis }): JSX.Element {
  const lab = useLab();
  const { title, help, byMeasure } = ANALYSES[analysis];
  const [lines] = useSetting(LINES);
  const task = useTask<Study & { taking: Measure[] }>(() => {
    const [options, taking] = [studyOptions(lab), contenders(lab)];
    if (!options || !taking) return undefined;
    // A simulation under way would spoil the timings.
    if (analysis === "discrimination" && lab.influence.status === "running") return undefined;
    return async (control, publish) => {
      const onPartial = (study: Study): void => publish({ ...study, taking });
      return { ...(await lab.net.study(analysis, { ...options, ...control, onPartial })), taking };
    };
  }, [analysis]);
  const study = task.shown;
  const stale = task.status !== "done";
  const { figures, matrix } = useMemo(() => {
    const drawn = (i: number): boolean => !byMeasure || !study?.taking[i].info || lines.includes(study.taking[i].key);
    return {
      figures: study?.figures.map((figure) => ({ ...figure, series: figure.series.filter((_, i) => drawn(i)) })) ?? [],
      matrix: study && analysis === "agreement" ? submatrix(study.tables[0], drawn) : undefined,
    };
  }, [study, lines, analysis, byMeasure]);
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      <p class="note">{help}</p>
      {task.status === "waiting" && analysis === "discrimination" && (
        <Status task={lab.influence} doing="Simulating first" />
      )}
      <Status task={task} doing="Computing" />
      {task.value?.notes.map((note) => (
        <p key={note} class="compare-finding">
          {note}
        </p>
      ))}
      {figures.length > 0 && (
        <div class="compare-grid">
          {figures.map((figure) =>
            figure.series.length > 0 ? <LineFigure key={figure.id} figure={figure} stale={stale} /> : null,
          )}
        </div>
      )}
      {matrix && matrix.columns.length > 1 && <MatrixFigure matrix={matrix} stale={stale} />}
      <div class="compare-grid">
        {study?.tables.map((table) => (
          <div key={table.id} class="stack">
            <DataTable title={table.title} name={table.id} data={{ columns: table.columns }} stale={stale} />
            {table.source && <p class="note">{sourceNote(table)}</p>}
          </div>
        ))}
      </div>
    </section>
  );
}
