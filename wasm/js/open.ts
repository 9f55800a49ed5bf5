import { type Control, splitOptions } from "./call";
import { optionError } from "./error";
import { type Network, networkOf } from "./network";
import { cores } from "./platform";
import { Pool } from "./pool";
import type { Snapshot } from "./snapshot";

const MAX_WORKERS = 64;

/** What every way of opening a network takes. */
export interface OpenOptions extends Control {
  /** The most workers to use, from 1 to 64. The default is one for each core, up to 8. Results do not depend on it. */
  workers?: number;
}

/** Runs a job that makes a network, on workers of its own, so that a failure touches no open network. */
export async function openSnapshot(
  method: string,
  options?: OpenOptions,
  fixed?: object,
): Promise<[Network, Snapshot]> {
  const { watch, request } = splitOptions(options);
  const { workers = Math.min(await cores(), 8), ...rest } = request;
  if (typeof workers !== "number" || !Number.isInteger(workers) || workers < 1 || workers > MAX_WORKERS) {
    throw optionError(`The option "workers" takes a whole number from 1 to ${MAX_WORKERS}.`);
  }
  const pool = new Pool(workers);
  try {
    const snapshot = await pool.open(method, { ...watch, ...rest }, fixed);
    return [networkOf(pool, snapshot), snapshot];
  } catch (error) {
    pool.close();
    throw error;
  }
}

export async function open(method: string, options?: OpenOptions, fixed?: object): Promise<Network> {
  return (await openSnapshot(method, options, fixed))[0];
}
