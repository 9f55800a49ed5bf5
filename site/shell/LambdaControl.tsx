import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { useLab, useSetting } from "../state/context";
import { LAMBDA, LIMITS } from "../state/shared";
import { NumberField } from "../ui/fields";
import { formatNumber } from "../ui/format";

/** λ on a logarithmic slider with the threshold marked, and as a number. */
export function LambdaControl(): JSX.Element {
  const defaults = useLab().defaults.shown;
  const [chosen, choose] = useSetting(LAMBDA);
  const id = useId();
  const lambda = chosen ?? defaults?.lambda;
  const threshold = defaults?.threshold ?? undefined;
  const lowest = Math.max(-9, Math.floor(Math.log10(Math.min(defaults?.lambda ?? 0.1, threshold ?? 1) / 4)));
  const marked = threshold !== undefined && threshold <= 1;
  const at = marked ? 1 - Math.log10(threshold) / lowest : 0;
  const slide = (input: HTMLInputElement): void => choose(Number((10 ** input.valueAsNumber).toPrecision(2)));
  return (
    <div class="lambda">
      <NumberField label="Infection chance λ" value={lambda} {...LIMITS.lambda} onChange={choose} />
      <div class="slider">
        {/* A step is wider than the rounding to two digits, so that each arrow key moves. */}
        <input
          type="range"
          aria-label="λ on a logarithmic scale"
          aria-valuetext={String(lambda ?? "")}
          aria-describedby={id}
          min={lowest}
          max={0}
          step={0.05}
          value={Math.log10(lambda ?? 1)}
          onInput={(event) => slide(event.currentTarget)}
        />
        {marked && (
          <span class="threshold" style={{ "--at": at }}>
            <span>threshold {formatNumber(threshold)}</span>
          </span>
        )}
      </div>
      <p id={id} class="note">
        The chance that one contact passes it on.{" "}
        {marked &&
          lambda !== undefined &&
          (lambda < threshold
            ? "Below the threshold, outbreaks die out. "
            : "Above the threshold, outbreaks can take off. ")}
        {chosen !== null && defaults && chosen !== defaults.lambda ? (
          <button type="button" class="link" onClick={() => choose(null)}>
            Use the suggested {formatNumber(defaults.lambda, 2)}
          </button>
        ) : (
          "This is the suggested value."
        )}
      </p>
    </div>
  );
}
