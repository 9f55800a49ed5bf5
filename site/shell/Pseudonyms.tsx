import type { JSX } from "preact";
import { blobOf } from "../state/bytes";
import { useLab, useSetting, useStore } from "../state/context";
import { PSEUDONYMS } from "../state/shared";
import { Checkbox } from "../ui/fields";

export function Pseudonyms(): JSX.Element {
  const [store, { whole, document }] = [useStore(), useLab()];
  const [hidden, setHidden] = useSetting(PSEUDONYMS);
  const keyFile = async (): Promise<Blob> => {
    const names = Array.from(whole.origin ?? [], (node) => document.base.nodes[node]);
    const columns = [
      { name: "pseudonym", values: whole.nodes },
      { name: "name", values: names },
    ];
    return blobOf(await whole.table({ columns }), "text/csv");
  };
  return (
    <>
      <Checkbox label="Replace names by pseudonyms" checked={hidden} onChange={setHidden} />
      {hidden && (
        <p class="note">
          No view or export holds a name now. The nodes are shuffled, so simulated numbers differ within their error.{" "}
          <button type="button" class="link" onClick={() => store.offer("pseudonym-key.csv", keyFile())}>
            Save the key, which holds the names
          </button>
        </p>
      )}
    </>
  );
}
