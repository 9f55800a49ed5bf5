import { copyFileSync, writeFileSync } from "node:fs";
import { type Browser, chromium } from "@playwright/test";
import { build } from "esbuild";
// @ts-expect-error The browser tests' helpers have no types.
import { chromiumOptions } from "../site/test/browsers.mjs";
import { serve } from "../tools/serve/server";
import { FOLDER, type Request, type Side } from "./sides";

export function launch(): Promise<Browser> {
  // Playwright would close the browser and let the run go on, to report every later time as a failure.
  return chromium.launch({ ...chromiumOptions, handleSIGTERM: false, handleSIGHUP: false });
}

/** Serves the built library, the networks and bench/tab, and returns the address. */
export async function serveTab(): Promise<string> {
  for (const file of ["spreadlab.js", "spreadlab.wasm"]) copyFileSync(`dist/${file}`, `${FOLDER}/${file}`);
  await build({
    entryPoints: ["bench/tab/main.ts"],
    outfile: `${FOLDER}/tab.js`,
    bundle: true,
    format: "esm",
    external: ["spreadlab"],
    tsconfigRaw: {},
  });
  writeFileSync(
    `${FOLDER}/index.html`,
    `<script type="importmap">{"imports":{"spreadlab":"./spreadlab.js"}}</script><script type="module" src="tab.js"></script>`,
  );
  return (await serve(FOLDER, 0)).url;
}

/** A side in a tab of its own. */
export async function tabSide(browser: Browser, url: string, name: "browser" | "graphology"): Promise<Side> {
  const page = await browser.newPage();
  await page.goto(url);
  return <Answer>(request: Request) =>
    page.evaluate(([side, asked]) => answerRequest(side, asked), [name, request] as const) as Promise<Answer>;
}
