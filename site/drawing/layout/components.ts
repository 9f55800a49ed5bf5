import type { Links } from "./protocol";

/** A connected part. `neighbours` numbers its nodes by their position in `members`. */
export interface Component {
  members: number[];
  neighbours: number[][];
}

/** The connected parts, largest first. */
export function componentsOf({ count, links }: Links): Component[] {
  const around = Array.from({ length: count }, (): number[] => []);
  for (let end = 0; end < links.length; end++) around[links[end]].push(links[end ^ 1]);
  const position = new Int32Array(count).fill(-1);
  const components: Component[] = [];
  for (let first = 0; first < count; first++) {
    if (position[first] >= 0) continue;
    position[first] = 0;
    const members = [first];
    for (const node of members) {
      for (const other of around[node]) if (position[other] < 0) position[other] = members.push(other) - 1;
    }
    components.push({ members, neighbours: members.map((node) => around[node].map((other) => position[other])) });
  }
  return components.sort((a, b) => b.members.length - a.members.length);
}
