import type { Call, Control } from "./call";
import { bytesOf, nameOf, type Source } from "./source";

export interface Joining {
  /** Reads a table of nodes, and returns its columns in node order. */
  join(source: Source, options?: Control): Promise<unknown>;
}

export function joining(call: Call): Joining {
  return {
    join: async (source, options) =>
      call("join", { name: nameOf(source), ...options }, { data: await bytesOf(source) }),
  };
}
