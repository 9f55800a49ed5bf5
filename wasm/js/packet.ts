// Values to packets and back. wasm/wire is the other half.
import { optionError } from "./error";
import type { Packet } from "./protocol";

const ARRAYS = {
  float64: Float64Array,
  float32: Float32Array,
  int32: Int32Array,
  uint32: Uint32Array,
  uint64: BigUint64Array,
  uint8: Uint8Array,
} as const;

type ArrayType = keyof typeof ARRAYS;

interface Envelope {
  arrays: { path: string[]; type: ArrayType }[];
  value: unknown;
}

/** By tag, since `instanceof` fails for an array from another frame. */
function typeOf(view: ArrayBufferView): ArrayType | undefined {
  const tag = Reflect.get(view, Symbol.toStringTag);
  return (Object.keys(ARRAYS) as ArrayType[]).find((type) => ARRAYS[type].name === tag);
}

export function pack(value: unknown): Packet {
  const arrays: Envelope["arrays"] = [];
  const buffers: Uint8Array[] = [];
  const strip = (part: unknown, path: string[]): unknown => {
    // JSON would turn these into null, which Go reads as "use the default".
    if ((typeof part === "number" && !Number.isFinite(part)) || /bigint|function|symbol/.test(typeof part)) {
      throw optionError(
        `The option "${path.join(".")}" cannot be ${typeof part === "number" ? part : `a ${typeof part}`}.`,
      );
    }
    if (typeof part !== "object" || part === null) return part;
    if (ArrayBuffer.isView(part)) {
      const type = typeOf(part);
      if (!type) return strip(Array.from(part as Int16Array), path);
      arrays.push({ path, type });
      buffers.push(new Uint8Array(part.buffer, part.byteOffset, part.byteLength));
      return null;
    }
    if (!Array.isArray(part)) {
      return Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, strip(inner, [...path, key])]));
    }
    return Array.from(part, (item: unknown, i) => {
      if (item == null) throw optionError(`The option "${path.join(".")}" has no value at position ${i}.`);
      return typeof item === "string" || Number.isFinite(item) ? item : strip(item, [...path, String(i)]);
    });
  };
  const stripped = strip(value, []);
  return { json: JSON.stringify({ arrays, value: stripped }), buffers };
}

export function unpack<T>({ json, buffers }: Packet): T {
  const envelope: Envelope = JSON.parse(json);
  envelope.arrays.forEach(({ path, type }, i) => {
    const steps = ["value", ...path];
    const last = steps.pop() as string;
    const parent = steps.reduce<object>((part, step) => Reflect.get(part, step), envelope);
    Reflect.set(parent, last, new ARRAYS[type](buffers[i].buffer as ArrayBuffer));
  });
  return envelope.value as T;
}
