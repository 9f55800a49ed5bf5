// Writes the library and the site to dist/.
import { mkdirSync, rmSync } from "node:fs";
import { buildEngine } from "./engine";
import { buildLibrary } from "./library";
import { buildSite } from "./site";

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
const engine = await buildEngine();
await buildLibrary(engine);
await buildSite(engine);
console.error(`Built dist/. The engine is ${(engine.gzipped.length / 1e6).toFixed(2)} MB gzipped.`);
