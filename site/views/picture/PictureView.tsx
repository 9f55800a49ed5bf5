import type { JSX } from "preact";

export function PictureView(): JSX.Element {
  return <p class="card">This view is not built yet.</p>;
}
