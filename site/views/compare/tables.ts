// Rearranging a study's results. The command that regenerates the papers uses these too.
import type { StudyColumn, StudyFigure, StudyTable } from "spreadlab";

/** A figure's numbers: a column for each line where all share their x, and otherwise a row for each point. */
export function figureColumns({ series, xLabel, yLabel }: StudyFigure): StudyColumn[] {
  const shared = series[0]?.x ?? new Float64Array();
  if (series.every(({ x }) => x.length === shared.length && x.every((at, i) => at === shared[i]))) {
    return [{ name: xLabel, values: shared }, ...series.map(({ name, y }) => ({ name, values: y, digits: 4 }))];
  }
  return [
    { name: "Line", values: series.flatMap(({ name, x }) => Array.from(x, () => name)) },
    { name: xLabel, values: Float64Array.from(series.flatMap(({ x }) => [...x])) },
    { name: yLabel, values: Float64Array.from(series.flatMap(({ y }) => [...y])), digits: 4 },
  ];
}

/** The rows and columns of a square table at the given positions. */
export function submatrix(table: StudyTable, kept: (position: number) => boolean): StudyTable {
  const columns = table.columns
    .filter((_, i) => i === 0 || kept(i - 1))
    .map((column) => ({ ...column, values: column.values.filter((_, i) => kept(i)) as StudyColumn["values"] }));
  return { ...table, columns };
}

export interface OfNetwork {
  network: string;
  table: StudyTable;
}

/** Tables of one row, as one table with a row for each network. */
export function stacked(tables: OfNetwork[]): StudyColumn[] {
  return [
    { name: "Network", values: tables.map(({ network }) => network) },
    ...tables[0].table.columns.map((column, i) => ({
      ...column,
      values: Float64Array.from(tables, ({ table }) => table.columns[i].values[0] as number),
    })),
  ];
}

/**
 * One column of each network's table, side by side, with the rows matched by their first cell.
 * A margin, in the next column and named with a ±, comes along.
 */
export function sideBySide(tables: OfNetwork[], position: number): StudyColumn[] {
  const labelsOf = (table: StudyTable): string[] => table.columns[0].values as string[];
  const labels = [...new Set(tables.flatMap(({ table }) => labelsOf(table)))];
  const columns = tables.flatMap(({ network, table }) => {
    const rows = labels.map((label) => labelsOf(table).indexOf(label));
    const taken = table.columns.slice(position, position + (table.columns[position + 1]?.name.endsWith("±") ? 2 : 1));
    return taken.map(({ values, digits }, i) => ({
      name: i === 0 ? network : `${network} ±`,
      values: Float64Array.from(rows, (row) => (values[row] as number | undefined) ?? Number.NaN),
      digits,
    }));
  });
  return [{ name: tables[0].table.columns[0].name, values: labels }, ...columns];
}
