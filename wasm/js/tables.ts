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

/** A column as Go takes it, and its text as one run of bytes where that is possible, which is far faster. */
function split(column: TableColumn): [object, Uint8Array] {
  const { values, ...rest } = { ...column };
  if (typeof values?.[0] !== "string") return [{ ...rest, numbers: bulk(values) }, new Uint8Array()];
  const joinable =
    Array.isArray(values) &&
    values.length > 1 &&
    values.every((cell: unknown): boolean => typeof cell === "string" && !cell.includes("\0"));
  return joinable ? [rest, new TextEncoder().encode(values.join("\0"))] : [{ ...rest, text: values }, new Uint8Array()];
}

export function tables(call: Call): Tables {
  return {
    table(options: TableOptions & Control): Promise<Uint8Array<ArrayBuffer>> {
      if (!Array.isArray(options?.columns)) return call("table", options);
      const parts = options.columns.map(split);
      // An empty typed array reaches Go as no order at all, which would write every row.
      const order = options.order?.length === 0 ? [] : options.order;
      const columns = parts.map(([column]) => column);
      return call("table", { ...options, columns, order }, { joined: parts.map(([, text]) => text) });
    },
  };
}
