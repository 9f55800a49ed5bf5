import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLab } from "../../state/context";
import { formatCount, formatList } from "../../ui/format";
import { NodePicker } from "../../ui/NodePicker";
import { positionsOf } from "./answer";

interface Props {
  label: string;
  nodes: number[];
  onChange: (nodes: number[]) => void;
}

const QUOTED = 5;

/** A set of nodes, found one by one or pasted as a list. */
export function NamesField({ label, nodes, onChange }: Props): JSX.Element {
  const lab = useLab();
  const [pasted, setPasted] = useState("");
  const [unknown, setUnknown] = useState<string[]>([]);
  const add = (): void => {
    const names = pasted.split(/[\r\n]+/).flatMap((line) => line.trim().normalize() || []);
    const found = positionsOf(lab, names);
    const missing = names.filter((_, i) => found[i] < 0);
    onChange([...new Set([...nodes, ...found.filter((node) => node >= 0)])]);
    setUnknown(missing);
    setPasted(missing.join("\n"));
  };
  const quoted = unknown.slice(0, QUOTED).map((name) => `“${name}”`);
  if (unknown.length > QUOTED) quoted.push(`${formatCount(unknown.length - QUOTED)} more`);
  return (
    <div class="stack names-field">
      <NodePicker label={label} nodes={nodes} onChange={onChange} />
      <details>
        <summary class="note">Paste a list</summary>
        <div class="stack">
          <textarea
            aria-label={`${label}, one name to a line`}
            placeholder="One name to a line"
            rows={4}
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
          <div class="row">
            <button type="button" disabled={!pasted.trim()} onClick={add}>
              Add these
            </button>
          </div>
          {unknown.length > 0 && (
            <p class="problem" role="alert">
              Not in this network, so not added: {formatList(quoted)}.
            </p>
          )}
        </div>
      </details>
    </div>
  );
}
