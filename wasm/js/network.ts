import type { Control } from "./call";
import { type Choosing, choosing } from "./choosing";
import { type Joining, joining } from "./joining";
import { type Judging, judging } from "./judging";
import type { Report } from "./load";
import { type Measuring, measuring } from "./measuring";
import { Pool } from "./pool";
import { type Saving, saving } from "./project";
import type { Adjacency, Attribute, Snapshot } from "./snapshot";
import { type Spreading, spreading } from "./spreading";
import { type Studying, studying } from "./studying";
import { type Tables, tables } from "./tables";

export interface PseudonymOptions extends Control {
  /** 32 secret bytes; one key always gives the same pseudonyms. The default is a fresh random key. */
  key?: Uint8Array;
  /** The default is the network's own. Only those that group nodes are carried over. */
  attributes?: Attribute[];
}

/** An open network. Every array of values is in the order of `nodes`. */
export interface Network extends Studying, Choosing, Measuring, Spreading, Judging, Tables, Joining, Saving {
  readonly nodes: string[];
  /** The number of linked pairs. */
  readonly edgeCount: number;
  readonly adjacency: Adjacency;
  /** What the file said about each node. */
  readonly attributes: Attribute[];
  /** How the file was read, and what was merged or left out. Only a loaded network has one. */
  readonly report?: Report;
  /** In a network made from another: each node's position in that one. */
  readonly origin?: Int32Array;
  /** The positions of the nodes whose names contain the text, ignoring case and accents. Whole matches come first. */
  search(text: string, options?: Control): Promise<Int32Array>;
  /** The largest connected part, as another network to be closed in its turn. */
  largestComponent(options?: Control): Promise<Network>;
  /** A copy whose nodes are shuffled and named N01, N02 and so on. Its `origin` is the way back. */
  pseudonymize(options?: PseudonymOptions): Promise<Network>;
  /** Frees the workers. Calls under way, and later ones, reject as `closed`. */
  close(): void;
}

export function networkOf(pool: Pool, snapshot: Snapshot): Network {
  const { call } = pool;
  const derive = async (method: string, options?: object): Promise<Network> => {
    const made = await call<Snapshot>(method, options);
    return networkOf(new Pool(pool.workers, made), made);
  };
  return {
    // A copy, since a worker that dies is restored from the snapshot, and callers like to sort.
    nodes: snapshot.nodes.slice(),
    edgeCount: snapshot.graph.adjacent.length / 2,
    adjacency: snapshot.graph,
    attributes: snapshot.attributes,
    report: snapshot.report,
    origin: snapshot.origin,
    ...tables(call),
    ...judging(call),
    ...spreading(call),
    ...measuring(call),
    ...choosing(call),
    ...studying(call),
    ...joining(call),
    ...saving(call),
    search: (text, options) => call("search", options, { text }),
    largestComponent: (options) => derive("largestComponent", options),
    pseudonymize: (options) =>
      derive("pseudonymize", {
        ...options,
        key: options?.key ?? crypto.getRandomValues(new Uint8Array(32)),
      }),
    close: () => pool.close(),
  };
}
