import type { Network } from "./network";
import { type OpenOptions, open } from "./open";
import { bytesOf, nameOf, type Source } from "./source";

export interface LoadOptions extends OpenOptions {
  /** The name of the file, which hints at its format. */
  name?: string;
}

export type Report = Record<string, unknown>;
export type Preview = Record<string, unknown>;

/** Reads a network. */
export async function load(source: Source, options?: LoadOptions): Promise<Network> {
  return open("load", { name: nameOf(source), ...options }, { data: await bytesOf(source) });
}
