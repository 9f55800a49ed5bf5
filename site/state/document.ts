import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Attribute, Control, Network, Project, SavedScore } from "spreadlab";
import { fromBase64, toBase64 } from "./bytes";
import { addColumns } from "./columns";
import { Lab } from "./lab";
import { type Origin, titleOf } from "./origin";
import { Settings, type SettingsText } from "./settings";
import { LARGEST, PSEUDONYMS, SELECTED, VIEW } from "./shared";
import { Task } from "./task";

/** What the site keeps in the `settings` of a project file. */
export interface SavedSettings {
  title?: string;
  values?: SettingsText;
  pseudonymKey?: string;
}

function keyOf(saved: unknown): Uint8Array {
  return typeof saved === "string" && /^[\w-]{43}$/.test(saved)
    ? fromBase64(saved)
    : crypto.getRandomValues(new Uint8Array(32));
}

/** One open network, with everything that the user has added to it. */
export class OpenNetwork {
  readonly id: number = Math.random();
  /** The network as it was read. Views work on `lab`, which may be a part of it or hide its names. */
  readonly base: Network;
  readonly settings: Settings = new Settings();
  /** In the order of `base.nodes`. */
  readonly attributes: Signal<Attribute[]>;
  /** In the order of `base.nodes`. */
  readonly scores: Signal<SavedScore[]>;
  readonly lab: Task<Lab>;
  readonly pseudonymKey: Uint8Array;
  /** Whether opening another network leaves this one open. */
  kept = false;
  /** The settings whose given text was not valid. */
  readonly refused: string[];

  #title: string;
  #derived: Network[] = [];
  #stop: () => void;
  #saved: Signal<unknown[]> = signal([]);
  /** Once pseudonyms have been shown, their key is work: without it no export can be traced back. */
  #keyInUse: Signal<boolean> = signal(false);
  #work: ReadonlySignal<unknown[]>;
  #workAtStart: unknown[];

  constructor(
    readonly origin: Origin,
    project: Project,
    given: SettingsText,
  ) {
    const saved: SavedSettings = project.settings ?? {};
    this.base = project.network;
    this.attributes = signal(this.base.attributes);
    this.scores = signal(project.scores);
    this.#title = typeof saved.title === "string" ? saved.title : titleOf(origin);
    this.pseudonymKey = keyOf(saved.pseudonymKey);
    // A project that the user opens is as they saved it, whatever the link said.
    this.refused = this.settings.read(
      origin.kind === "file" && saved.values ? saved.values : { ...saved.values, ...given },
      true,
    );
    this.#work = computed(() => {
      const inLink = this.settings.write(false);
      const personal = Object.entries(this.settings.write(true)).filter(
        ([key]) => !(key in inLink) && key !== SELECTED.key,
      );
      return [this.attributes.value, this.scores.value, JSON.stringify(personal), this.#keyInUse.value];
    });
    this.#workAtStart = this.#work.value;
    if (origin.kind !== "file" || saved.values) this.#saved.value = this.state;
    this.lab = new Task(() => {
      const attributes = this.hidden ? this.attributes.value : undefined;
      const largest = this.settings.of(LARGEST).value;
      return (control) => this.#derive(attributes, largest, control);
    });
    this.#stop = effect(() => void this.lab.status);
  }

  /** Whether pseudonyms stand in for the names. */
  get hidden(): boolean {
    return this.settings.of(PSEUDONYMS).value;
  }

  /** A file's name can give away as much as its nodes' names. */
  get title(): string {
    return this.hidden ? "Network with pseudonyms" : this.#title;
  }

  /** Whether a link already names all that this holds, so that its node names may enter the link too. */
  get isPublic(): boolean {
    const [attributes, scores] = this.#work.value;
    const added = attributes !== this.#workAtStart[0] || scores !== this.#workAtStart[1];
    return this.origin.kind !== "file" && !this.hidden && !added;
  }

  /** What saving would keep, to be passed to `markSaved`. */
  get state(): unknown[] {
    const { [VIEW.key]: _view, [SELECTED.key]: _selected, ...settings } = this.settings.write(true);
    return this.origin.kind === "file" ? [...this.#work.value, JSON.stringify(settings)] : this.#work.value.slice(0, 2);
  }

  /** Whether leaving the page would lose anything that its link does not hold. */
  get unsaved(): boolean {
    return this.state.some((part, i) => part !== this.#saved.value[i]);
  }

  /** Whether closing would lose more than opening the file again brings back. */
  get holdsWork(): boolean {
    const pasted = this.origin.kind === "file" && this.origin.pasted === true;
    return this.unsaved && (pasted || this.#work.value.some((part, i) => part !== this.#workAtStart[i]));
  }

  markSaved(state: unknown[]): void {
    this.#saved.value = state;
  }

  get savedSettings(): SavedSettings {
    return { title: this.#title, values: this.settings.write(true), pseudonymKey: toBase64(this.pseudonymKey) };
  }

  /** Both are in the order of `base.nodes`, as `base.join` gives them. */
  add({ attributes = [], scores = [] }: { attributes?: Attribute[]; scores?: SavedScore[] }): void {
    batch(() => {
      if (attributes.length > 0) this.attributes.value = addColumns(this.attributes.value, attributes);
      if (scores.length > 0) this.scores.value = addColumns(this.scores.value, scores);
    });
  }

  close(): void {
    this.#stop();
    this.lab.cancel();
    for (const network of [this.base, ...this.#derived]) network.close();
  }

  async #derive(hideWith: Attribute[] | undefined, largest: boolean, control: Required<Control>): Promise<Lab> {
    for (const network of this.#derived.splice(0)) network.close();
    if (hideWith) this.#keyInUse.value = true;
    const keep = (network: Network): Network => {
      if (control.signal.aborted) network.close();
      else this.#derived.push(network);
      return network;
    };
    const whole = hideWith
      ? keep(await this.base.pseudonymize({ key: this.pseudonymKey, attributes: hideWith, ...control }))
      : this.base;
    return new Lab(this, whole, largest ? keep(await whole.largestComponent(control)) : whole);
  }
}
