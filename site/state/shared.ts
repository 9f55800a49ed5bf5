// The settings that several views read. A view declares its own beside its code.
import { type Direction, type MeasureInfo, type MeasureParam, measures } from "spreadlab";
import { decimal, flag, integer, oneOf, optional, pick, type Setting, setting, text } from "./settings";

export const LIMITS = {
  lambda: { min: 1e-9, max: 1 },
  mu: { min: 1e-6, max: 1 },
  runs: { min: 1, max: 1_000_000 },
  seed: { min: 0, max: Number.MAX_SAFE_INTEGER },
} as const;

export const VIEW: Setting<string> = setting("view", "", text);
export const LAMBDA: Setting<number | null> = setting(
  "lambda",
  null,
  optional(decimal(LIMITS.lambda.min, LIMITS.lambda.max)),
);
export const MU: Setting<number> = setting("mu", 1, decimal(LIMITS.mu.min, LIMITS.mu.max));
export const RUNS: Setting<number | null> = setting("runs", null, optional(integer(LIMITS.runs.min, LIMITS.runs.max)));
export const SEED: Setting<number> = setting("seed", 1, integer(LIMITS.seed.min, LIMITS.seed.max));
export const DIRECTION: Setting<Direction> = setting("direction", "ignore", oneOf(["ignore", "along", "against"]));
export const WEIGHTS: Setting<boolean> = setting("weights", false, flag);
export const LARGEST: Setting<boolean> = setting("largest", false, flag);
export const PSEUDONYMS: Setting<boolean> = setting("pseudonyms", false, flag);
export const SELECTED: Setting<string[]> = pick("selected");

export const CATALOGUE: MeasureInfo[] = measures();

function paramSetting(measure: MeasureInfo, param: MeasureParam): Setting<string | number> {
  const key = `${measure.id}-${param.id}`;
  const range = [param.min, param.max] as const;
  const codec =
    param.kind === "choice" ? oneOf(param.choices ?? []) : (param.kind === "integer" ? integer : decimal)(...range);
  return setting<string | number>(key, param.default, codec);
}

/** The setting behind each parameter, by measure and parameter id. */
export const PARAMS: Record<string, Record<string, Setting<string | number>>> = Object.fromEntries(
  CATALOGUE.map((measure) => [
    measure.id,
    Object.fromEntries(measure.params.map((param) => [param.id, paramSetting(measure, param)])),
  ]),
);
