import type { JSX } from "preact";
import type { Direction } from "spreadlab";
import { useLab, useSetting, useStore } from "../../state/context";
import { DIRECTION, WEIGHTS } from "../../state/shared";
import { formatList } from "../../ui/format";

/** Says that the file has direction or weights, and whether they are in use. */
export function ModelHint(): JSX.Element | null {
  const { arrows, weight } = useLab().net.adjacency;
  const adjustable = useStore().shows("model");
  const [direction, setDirection] = useSetting(DIRECTION);
  const [weights, setWeights] = useSetting(WEIGHTS);
  const has = [...(arrows ? ["direction"] : []), ...(weight ? ["weights"] : [])];
  const used = has.filter((what) => (what === "weights" ? weights : direction !== "ignore"));
  if (has.length === 0 || (!adjustable && used.length === 0)) return null;
  const both = has.length > 1 ? "both" : weight ? "them" : "it";
  const follow = (way: Direction): JSX.Element => (
    <button
      type="button"
      class="quiet"
      aria-pressed={direction === way}
      onClick={() => setDirection(direction === way ? "ignore" : way)}
    >
      Spread {way} the arrows
    </button>
  );
  return (
    <div class="model-hint bar">
      <span>
        This network has {formatList(has)}.{" "}
        {used.length > 0
          ? `The simulation uses the ${formatList(used)}; the measures ignore ${both}.`
          : `The measures ignore ${both}, and so far the simulation does too.`}
      </span>
      {adjustable && (
        <span class="tools">
          {weight && (
            <button type="button" class="quiet" aria-pressed={weights} onClick={() => setWeights(!weights)}>
              Use the weights
            </button>
          )}
          {arrows && follow("along")}
          {arrows && follow("against")}
        </span>
      )}
    </div>
  );
}
