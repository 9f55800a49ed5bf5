import type { Plugin } from "esbuild";
import { baked, bundle } from "./bundle";

/** Supplies "baked:layout": the text of the worker that lays out a picture. */
export async function layoutPlugin(): Promise<Plugin> {
  const { js } = await bundle("site/drawing/layout/worker.ts", { format: "iife", minify: true });
  return baked("layout", { workerSource: js });
}
