import { splitOptions, untilAborted, type Watch } from "./call";
import type { Channel } from "./channel";
import { optionError, SpreadlabError } from "./error";
import { pack, unpack } from "./packet";
import { later } from "./platform";
import { type Message, transferables } from "./protocol";
import type { Snapshot } from "./snapshot";
import { isOurs } from "./source";
import { enter, restock, takeChannel } from "./spare";

/** Each helper holds its own copy of the graph and its own scratch space, within this sum. */
const HELPER_MEMORY = 1.4e9;
const IDLE_HELPERS_END_AFTER = 60_000;

interface Member {
  channel: Channel;
  /** Settles once the worker holds the network. */
  restored: Promise<unknown>;
}

/** The workers of one network. They start when needed, and one that died is replaced from the snapshot. */
export class Pool {
  #lead?: Member;
  #helpers: (Member | undefined)[] = [];
  #running = 0;
  #callOffIdle: () => void = () => {};
  #leave?: () => void = enter();

  constructor(
    readonly workers: number,
    private snapshot?: Snapshot,
  ) {}

  /** Runs a job that makes the network of this pool. */
  async open(method: string, options?: object, fixed?: object): Promise<Snapshot> {
    this.snapshot = await this.#run<Snapshot>("open", method, options, fixed);
    return this.snapshot;
  }

  readonly call = <Result>(method: string, options?: object, fixed?: object): Promise<Result> =>
    this.#run("call", method, options, fixed);

  close(): void {
    this.#callOffIdle();
    this.#lead?.channel.end();
    this.#endHelpers();
    this.#leave?.();
    this.#leave = undefined;
  }

  async #run<Result>(kind: "call" | "open", name: string, options?: object, fixed: object = {}): Promise<Result> {
    if (!this.#leave) throw new SpreadlabError({ kind: "closed", message: "The network is closed." });
    const { watch, request } = splitOptions(options);
    const clash = Object.keys(fixed).find((key) => key in request);
    if (clash) throw optionError(`There is no option "${clash}".`);
    watch.signal?.throwIfAborted();
    const question = { kind, name, number: this.#helperCount(), packet: pack({ ...request, ...fixed }) };
    this.#callOffIdle();
    this.#running++;
    try {
      return await untilAborted(this.#askLead<Result>(question, watch), watch.signal);
    } finally {
      if (--this.#running === 0) this.#idle();
    }
  }

  async #askLead<Result>(question: Omit<Message, "id">, { signal, onProgress, onPartial }: Watch): Promise<Result> {
    this.#lead = this.#revive(this.#lead, this.snapshot);
    const { channel, restored } = this.#lead;
    channel.onQuestion = (asked: Message): void => void this.#relay(channel, asked);
    await restored;
    const onNotice = (notice: Message): void => {
      if (signal?.aborted) return;
      if (notice.kind === "progress") onProgress?.(notice.number ?? 0);
      else if (notice.packet) onPartial?.(unpack<never>(notice.packet));
    };
    const transfer = transferables(question).filter(isOurs);
    const result = unpack<Result>(await channel.ask(question, { signal, onNotice, transfer }));
    onNotice({ kind: "progress", id: 0, number: 1 });
    return result;
  }

  /** Passes a question of the lead to one of its helpers, and the answer back. */
  async #relay(lead: Channel, question: Message): Promise<void> {
    if (lead.ended) return;
    const { id, number = 0 } = question;
    try {
      const before = this.#helpers[number];
      // Only a new job gets a new helper: the one under way is told that its helper died.
      const helper =
        before && question.kind === "shard" ? before : this.#revive(before, { graph: this.snapshot?.graph });
      this.#helpers[number] = helper;
      await helper.restored;
      const packet =
        question.kind === "shard"
          ? await helper.channel.ask(question, { transfer: transferables(question) })
          : undefined;
      const answer: Message = { kind: "result", id, packet };
      lead.tell(answer, transferables(answer));
    } catch (error) {
      const { kind = "engine", message } = error as SpreadlabError;
      lead.tell({ kind: "error", id, packet: pack({ kind, message }) });
    }
  }

  #revive(member: Member | undefined, from?: Partial<Snapshot>): Member {
    if (member && !member.channel.ended) return member;
    const channel = takeChannel();
    if (!from) return { channel, restored: Promise.resolve() };
    const restored = channel.ask({
      kind: "call",
      name: "restore",
      packet: pack({ graph: from.graph, nodes: from.nodes, attributes: from.attributes }),
    });
    restored.catch((error: SpreadlabError) => channel.end(error));
    return { channel, restored };
  }

  #helperCount(): number {
    if (!this.snapshot) return 0;
    const { start, adjacent, weight } = this.snapshot.graph;
    const each = 30e6 + 150 * start.length + (weight ? 40 : 22) * adjacent.length;
    return Math.min(this.workers - 1, Math.floor(HELPER_MEMORY / each));
  }

  #idle(): void {
    if (!this.#leave) return;
    // Not at once, since a next call often follows and wants the cores.
    this.#callOffIdle = later(() => {
      restock();
      this.#callOffIdle = later(() => this.#endHelpers(), IDLE_HELPERS_END_AFTER);
    }, 100);
  }

  #endHelpers(): void {
    for (const helper of this.#helpers.splice(0)) helper?.channel.end();
  }
}
