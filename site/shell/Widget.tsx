import type { JSX } from "preact";
import { useStore } from "../state/context";
import { Workbench } from "./Workbench";

/** The panels that a teacher chose, on the network that they fixed. */
export function Widget(): JSX.Element {
  const store = useStore();
  const [active, failure] = [store.active.value, store.failure.value];
  return (
    <div class="widget">
      {failure ? (
        <p class="problem" role="alert">
          {failure.error.message}
        </p>
      ) : active ? (
        <Workbench document={active} />
      ) : (
        <p class="note waiting">Spreadlab is starting…</p>
      )}
    </div>
  );
}
