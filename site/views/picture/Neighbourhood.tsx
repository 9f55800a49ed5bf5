import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Adjacency } from "spreadlab";
import { degreeOf, neighboursOf } from "../../drawing/part";
import { useLab } from "../../state/context";
import { formatCount, plural } from "../../ui/format";

/** The diagram has room for this many neighbours, and this many nodes beyond them. */
const [INNER, OUTER] = [36, 70];
const NAMED = 8;

interface Rings {
  /** Those with most links first, each with the nodes that it is the first to lead to, two steps out. */
  branches: { neighbour: number; beyond: number }[];
  beyond: number;
}

function ringsOf(adjacency: Adjacency, node: number): Rings {
  const neighbours = neighboursOf(adjacency, node);
  const seen = new Uint8Array(adjacency.start.length);
  for (const each of [node, ...neighbours]) seen[each] = 1;
  let total = 0;
  const branches = [...neighbours]
    .sort((a, b) => degreeOf(adjacency, b) - degreeOf(adjacency, a))
    .map((neighbour) => {
      const before = total;
      for (const other of neighboursOf(adjacency, neighbour)) {
        total += 1 - seen[other];
        seen[other] = 1;
      }
      return { neighbour, beyond: total - before };
    });
  return { branches, beyond: total };
}

function Diagram({ branches, beyond }: Rings): JSX.Element {
  const drawn = branches.slice(0, INNER).map((branch) => Math.ceil(branch.beyond * Math.min(1, OUTER / beyond || 1)));
  const slots = drawn.reduce((sum, count) => sum + Math.max(1, count), 0);
  const at = (turn: number, radius: number): string => {
    const angle = 2 * Math.PI * turn;
    return `${(radius * Math.sin(angle)).toFixed(1)},${(-radius * Math.cos(angle)).toFixed(1)}`;
  };
  let [lines, inner, outer, slot] = ["", "", "", 0];
  drawn.forEach((count, i) => {
    const turn = (slot + Math.max(1, count) / 2) / slots;
    // Partly at even steps, so that neighbours which lead nowhere do not pile up.
    const middle = at(0.7 * turn + (0.3 * (i + 0.5)) / drawn.length, 30);
    lines += `M0,0L${middle}`;
    inner += `M${middle}h0`;
    for (let leaf = 0; leaf < count; leaf++) {
      const end = at((slot + leaf + 0.5) / slots, 56);
      lines += `M${middle}L${end}`;
      outer += `M${end}h0`;
    }
    slot += Math.max(1, count);
  });
  return (
    <svg class="rings" viewBox="-60 -60 120 120" aria-hidden="true">
      <path class="lines" d={lines} />
      <path class="outer" d={outer} />
      <path class="inner" d={inner} />
      <circle r={6} />
    </svg>
  );
}

/** Whom a node reaches in one step and in two. */
export function Neighbourhood({ node }: { node: number }): JSX.Element {
  const lab = useLab();
  const { adjacency, nodes } = lab.net;
  const rings = useMemo(() => ringsOf(adjacency, node), [adjacency, node]);
  const { branches, beyond } = rings;
  if (branches.length === 0) return <p>It has no neighbours, so it can infect nobody.</p>;
  return (
    <div class="stack neighbourhood">
      <div class="reach">
        <Diagram {...rings} />
        <p>
          It has <b>{plural(branches.length, "neighbour")}</b>, who lead to <b>{formatCount(beyond)} more</b>. That puts{" "}
          {formatCount(branches.length + beyond)} of the other {formatCount(nodes.length - 1)} within two links.
        </p>
      </div>
      <fieldset class="chips" aria-label="Neighbours, those with most links first">
        {branches.slice(0, NAMED).map(({ neighbour }) => (
          <button
            key={neighbour}
            type="button"
            class="chip"
            title={plural(degreeOf(adjacency, neighbour), "link")}
            onClick={() => lab.select(neighbour)}
          >
            <span>{nodes[neighbour]}</span>
          </button>
        ))}
        {branches.length > NAMED && <span class="note">and {formatCount(branches.length - NAMED)} more</span>}
      </fieldset>
    </div>
  );
}
