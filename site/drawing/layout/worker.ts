// The layout worker: one graph in, its places out.
import { componentsOf } from "./components";
import { settle } from "./forces";
import type { Links, Places, Reply } from "./protocol";
import { pack, separate } from "./spacing";

/** A fixed stream, so that a network always looks the same. */
function seededRandom(): () => number {
  let state = 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647 - 0.5;
  };
}

function layOut(graph: Links, onProgress: (done: number) => void): Places {
  const [components, random] = [componentsOf(graph), seededRandom()];
  let done = 0;
  const parts = components.map(({ members: { length }, neighbours }): Places => {
    if (length <= 2) return { x: new Float64Array(length), y: Float64Array.from({ length }, (_, i) => 1.5 * i) };
    const places = settle(neighbours, random, (share) => {
      done += (share * length) / graph.count;
      if (length > graph.count / 100) onProgress(done);
    });

    separate(places);
    return places;
  });
  pack(parts);
  const [x, y] = [new Float64Array(graph.count), new Float64Array(graph.count)];
  components.forEach(({ members }, part) => {
    members.forEach((node, i) => {
      x[node] = parts[part].x[i];
      y[node] = parts[part].y[i];
    });
  });
  return { x, y };
}

const reply = (message: Reply): void => postMessage(message);
self.onmessage = ({ data }: MessageEvent<Links>): void => reply(layOut(data, reply));
