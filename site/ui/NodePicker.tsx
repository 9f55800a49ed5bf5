import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { useLab } from "../state/context";
import { useTask } from "../state/task";
import { formatCount } from "./format";
import "./picker.css";

const SUGGESTIONS = 6;
const CHIPS = 24;

/** Finds a node by any part of its name. Enter takes the best match. */
export function NodeSearch({ label, onFind }: { label: string; onFind: (node: number) => void }): JSX.Element {
  const { net } = useLab();
  const id = useId();
  const [text, setText] = useState("");
  const matches = useTask(() => (text.trim() ? (control) => net.search(text, control) : undefined), [text]).value;
  const take = (node: number | undefined): void => {
    if (node === undefined) return;
    onFind(node);
    setText("");
  };
  const onKeyDown = async (event: KeyboardEvent): Promise<void> => {
    if (event.key === "Enter" && text.trim()) take((matches ?? (await net.search(text)))[0]);
  };
  return (
    <div class="field node-search">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="search"
        autocomplete="off"
        placeholder="Type a name"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {matches && (
        <div class="chips" aria-live="polite">
          {matches.length === 0 && <span class="note">No node has that in its name.</span>}
          {Array.from(matches.subarray(0, SUGGESTIONS), (node) => (
            <button key={node} type="button" class="chip" onClick={() => take(node)}>
              <span>{net.nodes[node]}</span>
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

/** Picked nodes, each of which a click removes. */
export function NodeChips({
  nodes,
  onChange,
}: {
  nodes: number[];
  onChange: (nodes: number[]) => void;
}): JSX.Element | null {
  const { net } = useLab();
  if (nodes.length === 0) return null;
  return (
    <div class="chips">
      {nodes.slice(0, CHIPS).map((node) => (
        <button
          key={node}
          type="button"
          class="chip picked"
          aria-label={`Remove ${net.nodes[node]}`}
          onClick={() => onChange(nodes.filter((each) => each !== node))}
        >
          <span>{net.nodes[node]}</span>
        </button>
      ))}
      {nodes.length > CHIPS && <span class="note">and {formatCount(nodes.length - CHIPS)} more</span>}
      {nodes.length > 1 && (
        <button type="button" class="quiet" onClick={() => onChange([])}>
          Clear
        </button>
      )}
    </div>
  );
}

/** A set of nodes, picked by name. */
export function NodePicker({
  label,
  nodes,
  onChange,
}: {
  label: string;
  nodes: number[];
  onChange: (nodes: number[]) => void;
}): JSX.Element {
  return (
    <div class="stack node-picker">
      <NodeSearch label={label} onFind={(node) => onChange([...new Set([...nodes, node])])} />
      <NodeChips nodes={nodes} onChange={onChange} />
    </div>
  );
}
