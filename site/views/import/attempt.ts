import { type Control, type LoadOptions, load, type Report } from "spreadlab";
import { plural } from "../../ui/format";
import type { Outcome } from "./Reading";

/** A file of the user's, and the options that it was last read with. */
export interface NetworkFile {
  blob: Blob;
  name: string;
  options?: LoadOptions;
}

export const NO_OPTIONS: LoadOptions = {};

export function outcomeOf(report: Report, nodes: number, edges: number): Outcome {
  return { report, summary: `${plural(nodes, "node")} and ${plural(edges, "edge")}.` };
}

/** Reads a network only to see what comes of it. */
export async function attemptLoad(file: NetworkFile, options: LoadOptions, control: Control): Promise<Outcome> {
  const network = await load(file.blob, { name: file.name, ...options, ...control, workers: 1 });
  network.close();
  return outcomeOf(network.report as Report, network.nodes.length, network.edgeCount);
}
