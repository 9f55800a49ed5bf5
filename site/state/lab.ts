import { computed, type ReadonlySignal } from "@preact/signals";
import type {
  Attribute,
  Defaults,
  Influence,
  Leaders,
  ModelSettings,
  Network,
  RankIntervals,
  Ranking,
  SavedScore,
  Stats,
} from "spreadlab";
import type { OpenNetwork } from "./document";
import { Measures } from "./measures";
import type { Setting, Settings } from "./settings";
import { DIRECTION, LAMBDA, MU, RUNS, SEED, SELECTED, WEIGHTS } from "./shared";
import { Task } from "./task";

/** Where each node of `part` is in the network it was made from, carried through `whole`. */
export function originThrough(whole: Network, part: Network): Int32Array | undefined {
  const outer = whole.origin;
  if (part === whole) return outer;
  return outer ? part.origin?.map((node) => outer[node]) : part.origin;
}

export function gatherScores(scores: SavedScore[], origin: Int32Array | undefined): SavedScore[] {
  return origin
    ? scores.map((score) => ({ ...score, values: Float64Array.from(origin, (node) => score.values[node]) }))
    : scores;
}

/** The network that the views work on, and the results they share. Nodes are positions in `net.nodes`. */
export class Lab {
  readonly id: number = Math.random();
  readonly settings: Settings;
  readonly stats: Task<Stats>;
  readonly defaults: Task<Defaults>;
  /** Ready to spread into a library call. Undefined until the defaults that it needs are known. */
  readonly model: ReadonlySignal<ModelSettings | undefined>;
  readonly influence: Task<Influence>;
  /** These two carry the influence they came from, so that an earlier result stays whole while it is shown. */
  readonly ranks: Task<Ranking & RankIntervals & { influence: Influence }>;
  readonly leaders: Task<{ leaders: Leaders; influence: Influence }>;
  readonly measures: Measures;
  readonly attributes: ReadonlySignal<Attribute[]>;
  readonly ownScores: ReadonlySignal<SavedScore[]>;

  #origin?: Int32Array;
  /** The node of each true name that has been picked, or -1. Looking through a million names is slow. */
  #known = new Map<string, number>();
  #picks = new Map<string, ReadonlySignal<number[]>>();

  constructor(
    readonly document: OpenNetwork,
    /** `net` before any cut to its largest component. */
    readonly whole: Network,
    readonly net: Network,
  ) {
    const { settings } = document;
    const origin = originThrough(whole, net);
    this.settings = settings;
    this.#origin = origin;
    this.attributes = computed(() => {
      if (whole !== document.base) return net.attributes;
      const all = document.attributes.value;
      return origin
        ? all.map(({ name, values }) => ({ name, values: Array.from(origin, (node) => values[node]) }))
        : all;
    });
    this.ownScores = computed(() => gatherScores(document.scores.value, origin));
    const kind = computed(() => ({
      mu: settings.of(MU).value,
      direction: net.adjacency.arrows ? settings.of(DIRECTION).value : "ignore",
      weights: net.adjacency.weight !== undefined && settings.of(WEIGHTS).value,
    }));
    this.stats = new Task(() => (control) => net.stats(control));
    this.defaults = new Task(() => {
      const options = kind.value;
      return (control) => net.defaults({ ...options, ...control });
    });
    const lambda = computed(() => settings.of(LAMBDA).value ?? this.defaults.value?.lambda);
    const runs = computed(() => settings.of(RUNS).value ?? this.defaults.value?.runs);
    this.model = computed(() =>
      lambda.value === undefined || runs.value === undefined
        ? undefined
        : { ...kind.value, lambda: lambda.value, runs: runs.value, seed: settings.of(SEED).value },
    );
    this.influence = new Task(() => {
      const model = this.model.value;
      return model && ((control) => net.influence({ ...model, ...control }));
    });
    this.ranks = new Task(() => {
      const [model, influence] = [this.model.value, this.influence.value];
      if (!influence) return undefined;
      return async (control) => {
        const [ranking, intervals] = await Promise.all([
          net.rank(influence.mean, control),
          net.rankIntervals({ ...model, ...control }),
        ]);
        return { ...ranking, ...intervals, influence };
      };
    });
    this.leaders = new Task(() => {
      const [model, influence] = [this.model.value, this.influence.value];
      return influence && (async (control) => ({ leaders: await net.leaders({ ...model, ...control }), influence }));
    });
    this.measures = new Measures(net, settings, this.ownScores);
  }

  /** The nodes of a pick that are in `net`, in the order picked unless names are hidden. The array changes only when the pick does. */
  picked(setting: Setting<string[]>): number[] {
    let nodes = this.#picks.get(setting.key);
    if (!nodes) {
      nodes = computed(() => this.#find(this.settings.of(setting).value));
      this.#picks.set(setting.key, nodes);
    }
    return nodes.value;
  }

  /** A pick holds true names, so that it survives pseudonyms and the cut to the largest component. */
  pick(setting: Setting<string[]>, nodes: Iterable<number>): void {
    const named = new Map(Array.from(nodes, (node) => [this.#trueName(node), node]));
    for (const [name, node] of named) this.#known.set(name, node);
    this.settings.of(setting).value = [...named.keys()];
  }

  /** The node that every view highlights. */
  get selected(): number | undefined {
    return this.picked(SELECTED)[0];
  }

  select(node: number | undefined): void {
    this.pick(SELECTED, node === undefined ? [] : [node]);
  }

  namesOf(nodes: Iterable<number>): string[] {
    return Array.from(nodes, (node) => this.net.nodes[node]);
  }

  #find(names: string[]): number[] {
    const unknown = new Set(names.filter((name) => !this.#known.has(name)));
    for (const name of unknown) this.#known.set(name, -1);
    for (let node = 0; unknown.size > 0 && node < this.net.nodes.length; node++) {
      const name = this.#trueName(node);
      if (unknown.delete(name)) this.#known.set(name, node);
    }
    const nodes = [...new Set(names)].map((name) => this.#known.get(name) as number).filter((node) => node >= 0);
    // The order of a pick can be that of the true names.
    return this.whole === this.document.base ? nodes : nodes.sort((a, b) => a - b);
  }

  #trueName(node: number): string {
    return this.document.base.nodes[this.#origin ? this.#origin[node] : node];
  }
}
