// The tables of a section's races.
import type { Race, Result } from "./race";
import { duration, print, printTable, times } from "./report";
import type { SideName } from "./sides";

/** The peer's time over ours in the browser, if both finished with the same answer. */
export function ratioOf({ results }: Race, peer: SideName): number | undefined {
  const [ours, theirs] = [results.browser, results[peer]];
  if (!ours || !theirs || ours.problem || theirs.problem) return undefined;
  return ours.over ? 0 : theirs.seconds / ours.seconds;
}

export function cell(result: Result | undefined): string {
  if (!result) return "skipped";
  if (!Number.isFinite(result.seconds)) return "failed";
  return `${result.over ? "over " : result.scaled ? "≈" : ""}${duration(result.seconds)}`;
}

const distinct = (names: string[]): string[] => [...new Set(names)];

export function printRaces(title: string, races: Race[]): void {
  const networks = distinct(races.map(({ network }) => network.name));
  const own = distinct(races.map(({ work }) => work.name)).map((name) => [
    name,
    ...networks.map((each) => {
      const found = races.find(({ work, network }) => work.name === name && network.name === each);
      return found ? `${cell(found.results.browser)} (${cell(found.results.native)})` : "";
    }),
  ]);
  printTable(`${title}: in the browser (and native)`, ["Work", ...networks], own);

  const peers = races.flatMap((race) => race.work.peers?.map((peer) => ({ race, peer })) ?? []);
  const label = ({ race, peer }: (typeof peers)[0]): string => `${race.work.name}: ${peer}`;
  const theirs = distinct(peers.map(label)).map((name) => [
    name,
    ...networks.map((each) => {
      const found = peers.find((entry) => label(entry) === name && entry.race.network.name === each);
      if (!found) return "";
      const ratio = ratioOf(found.race, found.peer);
      return cell(found.race.results[found.peer]) + (ratio === undefined ? "" : ` (${times(ratio)})`);
    }),
  ]);
  printTable(`${title}: peers (and their time over ours in the browser)`, ["Work", ...networks], theirs);

  const problems = races.flatMap(({ work, network, results }) =>
    Object.entries(results).flatMap(([side, { problem }]) =>
      problem ? `- ${work.name} on ${network.name}, ${side}: ${problem.split("\n")[0]}` : [],
    ),
  );
  if (problems.length > 0) print(`These do not count:\n\n${problems.join("\n")}`);
}
