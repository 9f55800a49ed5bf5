import type { JSX } from "preact";

export function CompareView(): JSX.Element {
  return <p class="card">This view is not built yet.</p>;
}
