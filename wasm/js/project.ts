import type { Call, Control } from "./call";
import type { Network } from "./network";
import { type OpenOptions, openSnapshot } from "./open";
import type { Attribute } from "./snapshot";
import { bytesOf, type Source } from "./source";

/** A ranking of your own, in node order. NaN is a missing value. */
export interface SavedScore {
  name: string;
  values: Float64Array;
  lowIsBetter?: boolean;
}

export interface SaveOptions extends Control {
  /** The default is the network's own. */
  attributes?: Attribute[];
  scores?: SavedScore[];
  /** Any JSON value. */
  settings?: unknown;
}

export interface Project {
  network: Network;
  scores: SavedScore[];
  settings?: unknown;
}

export interface Saving {
  /** The bytes of a project file: the network, and what you save with it. */
  save(options?: SaveOptions): Promise<Uint8Array<ArrayBuffer>>;
}

export function saving(call: Call): Saving {
  return { save: (options) => call("save", options) };
}

/** Opens what `save` wrote. A damaged file, or one from a newer version, is `unreadable`. */
export async function openProject(source: Source, options?: OpenOptions): Promise<Project> {
  const [network, { saved }] = await openSnapshot("openProject", options, { data: await bytesOf(source) });
  return { network, ...(saved as Omit<Project, "network">) };
}

/** Whether a file begins as a project file does. */
export async function isProject(file: Blob): Promise<boolean> {
  const signature = "spreadlab-project ";
  return (
    (await file
      .slice(0, signature.length)
      .text()
      .catch(() => "")) === signature
  );
}
