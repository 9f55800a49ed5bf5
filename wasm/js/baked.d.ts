// What tools/build supplies.

declare module "go:wasm_exec";

declare module "baked:engine" {
  /** Names the Go sources that the engine was built from. */
  export const build: string;
  /** worker.ts, bundled. */
  export const workerSource: string;
  /** The catalogue of measures as JSON. */
  export const catalogue: string;
}
