import { type Box, boxOf, type Places } from "./protocol";

const PASSES = 40;
const GAP = 2;
/** Width over height of the packed whole. */
const ASPECT = 1.5;

/** Pushes apart the nodes that are closer than 1, so that each can be seen and clicked. */
export function separate(places: Places): void {
  const { x, y } = places;
  const next = new Int32Array(x.length);
  const part = (a: number, b: number): void => {
    const [dx, dy] = [x[a] - x[b] || 1e-6, y[a] - y[b]];
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance >= 1) return;
    const push = (1 - distance) / distance / 2;
    x[a] += dx * push;
    y[a] += dy * push;
    x[b] -= dx * push;
    y[b] -= dy * push;
  };
  for (let pass = 0; pass < PASSES; pass++) {
    const { left, top, width } = boxOf(places);
    const columns = Math.ceil(width) + 3;
    const lastIn = new Map<number, number>();
    for (let node = 0; node < x.length; node++) {
      const cell = Math.floor(y[node] - top) * columns + Math.floor(x[node] - left);
      for (let row = cell - columns; row <= cell + columns; row += columns) {
        for (let near = row - 1; near <= row + 1; near++) {
          for (let other = lastIn.get(near) ?? -1; other >= 0; other = next[other]) part(node, other);
        }
      }
      next[node] = lastIn.get(cell) ?? -1;
      lastIn.set(cell, node);
    }
  }
}

/** Moves the parts into columns, the widest at the left, so that none overlap. */
export function pack(parts: Places[]): void {
  const boxes = parts.map((places) => ({ places, ...boxOf(places) })).sort((a, b) => b.width - a.width);
  const area = boxes.reduce((sum, { width, height }) => sum + (width + GAP) * (height + GAP), 0);
  const room = boxes.reduce((most, { height }) => Math.max(most, height + GAP), Math.sqrt(area / ASPECT));
  const heightOf = (column: Box[]): number => column.reduce((sum, { height }) => sum + height + GAP, 0);
  for (let [first, left] = [0, 0]; first < boxes.length; ) {
    const column = [boxes[first++]];
    while (first < boxes.length && heightOf([...column, boxes[first]]) <= room) column.push(boxes[first++]);
    let top = (room - heightOf(column)) / 2;
    for (const box of column) {
      const { x, y } = box.places;
      for (let node = 0; node < x.length; node++) {
        x[node] += left + (column[0].width - box.width) / 2 - box.left;
        y[node] += top - box.top;
      }
      top += box.height + GAP;
    }
    left += column[0].width + GAP;
  }
}
