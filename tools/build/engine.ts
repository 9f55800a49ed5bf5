import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "esbuild";
import { baked, bundle } from "./bundle";
import { shell } from "./shell";

export interface Engine {
  gzipped: Buffer;
  /** Supplies "baked:engine". */
  plugin: Plugin;
}

/** These index only by numbers that they made or checked. The readers keep their bounds checks. */
const UNCHECKED = ["graph", "measure/...", "spread/...", "choose/...", "evaluate/..."];

function sourceHash(): string {
  const hash = createHash("sha256");
  for (const folder of ["core", "wasm"]) {
    for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
      if (/(?<!_test)\.go$/.test(file)) hash.update(readFileSync(join(folder, file)));
    }
  }
  return hash.digest("hex").slice(0, 16);
}

/** Compiles the Go core to dist/spreadlab.wasm, and bundles the worker script that runs it. */
export async function buildEngine(): Promise<Engine> {
  const build = sourceHash();
  const flags = [
    `-ldflags=-s -w -X main.build=${build}`,
    ...UNCHECKED.map((name) => `-gcflags=spreadlab/core/${name}=-B`),
  ];
  shell("go", ["build", ...flags, "-o", ".build/spreadlab.wasm", "./wasm"], { GOOS: "js", GOARCH: "wasm" });
  copyFileSync(".build/spreadlab.wasm", "dist/spreadlab.wasm");
  const worker = await bundle("wasm/js/worker.ts", {
    minify: true,
    alias: { "go:wasm_exec": join(shell("go", ["env", "GOROOT"]).trim(), "lib/wasm/wasm_exec.js") },
  });
  const catalogue = shell("go", ["run", "./tools/catalogue"]);
  return {
    gzipped: gzipSync(readFileSync("dist/spreadlab.wasm"), { level: 9 }),
    plugin: baked("engine", { build, workerSource: worker.js, catalogue }),
  };
}
