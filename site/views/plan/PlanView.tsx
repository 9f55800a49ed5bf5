import type { JSX } from "preact";

export function PlanView(): JSX.Element {
  return <p class="card">This view is not built yet.</p>;
}
