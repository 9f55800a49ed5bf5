import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "esbuild";
import { baked, bundle } from "./bundle";
import type { Engine } from "./engine";
import { exampleFiles } from "./examples";
import { layoutPlugin } from "./layout";
import { notices } from "./notices";

const inlineEngine: Plugin = {
  name: "inline engine",
  setup(host): void {
    host.onResolve({ filter: /^\.\/binary$/ }, ({ importer }) =>
      importer.startsWith(resolve("wasm")) ? { path: resolve("site/binary.ts") } : undefined,
    );
  },
};

function policy(scripts: string, connections: string): string {
  return [
    "default-src 'none'",
    `script-src ${scripts} 'wasm-unsafe-eval'`,
    `connect-src ${connections}`,
    "worker-src blob:",
    "img-src blob: data:",
    "style-src 'unsafe-inline'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

function page(securityPolicy: string, body: string): string {
  return readFileSync("site/pages/page.html", "utf8")
    .replace("POLICY", securityPolicy)
    .replace("<!-- BODY -->", () => body);
}

/** Writes the hosted pages, the element's script and the single file. */
export async function buildSite(engine: Engine): Promise<void> {
  const { js, css } = await bundle("site/main.ts", {
    format: "iife",
    minify: true,
    plugins: [engine.plugin, inlineEngine, await layoutPlugin(), baked("examples", { files: exampleFiles() })],
  });
  const app = `(STYLES => {${js}})(${JSON.stringify(css)});\n`;
  const engineScript = `globalThis.spreadlabEngine = "${engine.gzipped.toString("base64")}"; dispatchEvent(new Event("spreadlab-engine"));\n`;
  const licences = notices();
  writeFileSync("dist/NOTICES.txt", licences);
  // Apart, so that the first screen shows while the engine downloads.
  writeFileSync("dist/app.js", app);
  writeFileSync("dist/engine.js", engineScript);
  const whole = `${engineScript}${app}/*!\n${licences.replaceAll("*/", "* /")}*/\n`;
  writeFileSync("dist/spread-lab.js", whole);

  const hosted = (body: string): string =>
    page(
      policy("'self'", "'self'"),
      `${body}\n<script defer src="app.js"></script>\n<script async src="engine.js"></script>`,
    );
  writeFileSync("dist/index.html", hosted("<spread-lab app></spread-lab>"));
  writeFileSync("dist/embed.html", hosted("<main><spread-lab from-link></spread-lab></main>"));

  const lesson = readFileSync("site/pages/lesson.html", "utf8");
  writeFileSync("dist/lesson.html", lesson.replace("POLICY", policy("'self'", "'self'")));

  // Inside a script, these would end it or change how the HTML parser reads the rest.
  const inline = whole.replace(/<(?=\/?script|!--)/gi, "\\x3C");
  const hash = createHash("sha256").update(inline).digest("base64");
  writeFileSync(
    "dist/spreadlab.html",
    page(policy(`'sha256-${hash}'`, "'none'"), `<spread-lab app></spread-lab>\n<script>${inline}</script>`),
  );
}
