import type { Box } from "./layout/protocol";
import { neighboursOf } from "./part";
import { LABEL_SIZE, type Label, labelFont } from "./pens";
import type { Scene } from "./scene";

const LONGEST = 28;
const TRIED = 300;
/** Square pixels of the frame for each label. */
const ROOM = 7000;

let ruler: CanvasRenderingContext2D | undefined;

export function textWidth(text: string, strong: boolean = false): number {
  ruler ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  ruler.font = labelFont(strong);
  return ruler.measureText(text).width;
}

export function shorten(text: string, longest: number = LONGEST): string {
  const letters = [...text.slice(0, 4 * longest)];
  return letters.length > longest ? `${letters.slice(0, longest - 1).join("")}…` : text;
}

/** The space between two boxes, which is negative if they overlap. */
function between(a: Box, b: Box): number {
  return Math.max(
    a.left - b.left - b.width,
    b.left - a.left - a.width,
    a.top - b.top - b.height,
    b.top - a.top - a.height,
  );
}

/** Where a name may go, best first: at either side of its node, over or under it, or at a corner. */
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [0.8, -0.8],
  [0.8, 0.8],
  [-0.8, -0.8],
  [-0.8, 0.8],
];
/** A name this many pixels from other nodes is not taken for theirs. */
const CLEAR = 6;

/** Names as many nodes as there is room for, the most prominent first. No name covers another. */
export function labelsOf(scene: Scene): Label[] {
  const { net, sketch, look, x, y, radius, order, marks, selected, projection } = scene;
  const strong = (i: number): boolean => i === selected || marks.has(i);
  const near = new Set(selected < 0 ? [] : neighboursOf(net.adjacency, look.selected as number).subarray(0, 5000));
  const rest = scene.labels ? order : [];
  const wanted = new Set([
    ...order.filter(strong),
    ...rest.filter((i) => near.has(sketch.nodes[i])),
    ...rest.slice(0, TRIED),
  ]);
  const crowded = order.length > TRIED;
  const dots = order
    .slice(0, crowded ? 30 : TRIED)
    .map((i): Box => ({ left: x[i] - radius[i], top: y[i] - radius[i], width: 2 * radius[i], height: 2 * radius[i] }));
  const labels: Label[] = [];
  // Marked nodes come first in the order, and no name may hide one.
  const taken = dots.filter((_, place) => strong(order[place]));
  const most =
    (projection.width * projection.height) /
    (crowded ? ROOM * Math.max(3, order.length / 600) : order.length > 40 ? ROOM : 1);
  const inFrame = ({ left, top, width, height }: Box): boolean =>
    left > 0 && top > 0 && left + width < projection.width && top + height < projection.height;
  for (const i of [...wanted].slice(0, TRIED)) {
    if (labels.length >= (strong(i) ? 30 + most : Math.max(3, most))) break;
    const text = shorten(net.nodes[sketch.nodes[i]]);
    const [width, height] = [textWidth(text, strong(i)) + 2, LABEL_SIZE + 1];
    const gap = radius[i] * (marks.has(i) ? 1.3 : 1) + (i === selected ? 6 : 2);
    const own = dots[order.indexOf(i)];
    const free = SIDES.map(([dx, dy]): Box => {
      const [left, top] = [
        x[i] + dx * gap + ((Math.sign(dx) - 1) * width) / 2,
        y[i] + dy * gap + ((Math.sign(dy) - 1) * height) / 2,
      ];
      return { left, top, width, height };
    }).filter((box) => inFrame(box) && taken.every((other) => other === own || between(box, other) >= 0));
    const room = free.map((box) =>
      dots.reduce((least, dot) => (dot === own ? least : Math.min(least, between(box, dot))), CLEAR),
    );
    const best = Math.max(...room);
    if (free.length === 0 || (best < 0 && !strong(i) && labels.length >= 4)) continue;
    const box = free[room.indexOf(best)];
    taken.push(box);
    labels.push({ text, x: box.left + 1, y: box.top + height / 2, strong: strong(i) });
  }
  return labels;
}
