import type { JSX } from "preact";

/** Adds a table of nodes, for the side panel. */
export function JoinTable(): JSX.Element | null {
  return null;
}
