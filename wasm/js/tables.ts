import type { Call, Control } from "./call";
import { bulk, type NodeValues } from "./judging";

export interface TableColumn {
  name: string;
  /** Text or numbers. A number that is missing is NaN. */
  values: readonly string[] | NodeValues;
  /** Decimals, from 0 to 17. By default a number gets as many as it takes to read back exactly. */
  digits?: number;
}

export interface TableOptions {
  /** Of equal length. */
  columns: readonly TableColumn[];
  /** The rows to write, counted from 0. Default: all, in turn. */
  order?: Int32Array | readonly number[];
  /** Default `"csv"`. */
  format?: "csv" | "latex";
  /** Appears in LaTeX only. */
  caption?: string;
}

export interface Tables {
  /** Writes columns as UTF-8, in which text stays text in a spreadsheet and in LaTeX. */
  table(options: TableOptions & Control): Promise<Uint8Array<ArrayBuffer>>;
}

function typedColumn(column: TableColumn): object {
  const { values, ...rest } = { ...column };
  return typeof values?.[0] === "string" ? { ...rest, text: values } : { ...rest, numbers: bulk(values) };
}

export function tables(call: Call): Tables {
  return {
    table: (options) =>
      call("table", {
        ...options,
        columns: Array.isArray(options?.columns) ? options.columns.map(typedColumn) : options?.columns,
        // An empty typed array reaches Go as no order at all, which would write every row.
        order: options?.order?.length === 0 ? [] : options?.order,
      }),
  };
}
