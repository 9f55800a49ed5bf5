import type { JSX } from "preact";

export function OutbreakView(): JSX.Element {
  return <p class="card">This view is not built yet.</p>;
}
