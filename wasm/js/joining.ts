import type { Call, Control } from "./call";
import type { Column, FileOptions, Report } from "./load";
import { bytesOf, nameOf, type Source } from "./source";

export interface JoinOptions extends FileOptions {
  /** The column that names the nodes. The default is the one that names most. */
  key?: Column;
  /** Which row counts when a node has several that differ. Without it, that is an `ambiguous` error. */
  keep?: "first" | "last";
}

/** One column of a node table, in node order. */
export interface NodeColumn {
  name: string;
  /** "" is a missing value. */
  values: string[];
  /** Present when every value is a number or missing. A missing one is NaN. */
  numbers?: Float64Array;
}

export interface NodeTable {
  columns: NodeColumn[];
  /** How many nodes have a row. */
  matched: number;
  /** How many have none. */
  missing: number;
  /** The first 100 names in the table that are not in the network. */
  unmatched: string[];
  unmatchedCount: number;
  report: Report;
}

export interface Joining {
  /** Reads a table with a row for each node, such as roles or your own scores. The network stays as it is. */
  join(source: Source, options?: JoinOptions & Control): Promise<NodeTable>;
}

export function joining(call: Call): Joining {
  return {
    join: async (source, options) =>
      call("join", { name: nameOf(source), ...options }, { data: await bytesOf(source) }),
  };
}
