import { type BuildOptions, build, type Plugin } from "esbuild";

/** The npm packages whose code has gone into a bundle, for their licence notices. */
export const bundledPackages = new Set<string>();

/** A module that exists only at build time, and exports the given values. */
export function baked(name: string, values: Record<string, unknown>): Plugin {
  const contents = Object.entries(values)
    .map(([key, value]) => `export const ${key} = ${JSON.stringify(value)};`)
    .join("\n");
  return {
    name,
    setup(host): void {
      host.onResolve({ filter: new RegExp(`^baked:${name}$`) }, () => ({ path: name, namespace: "baked" }));
      host.onLoad({ filter: new RegExp(`^${name}$`), namespace: "baked" }, () => ({ contents }));
    },
  };
}

/** Bundles one entry point, and returns its script and its styles. */
export async function bundle(entry: string, options: BuildOptions): Promise<{ js: string; css: string }> {
  const { outputFiles, metafile } = await build({
    target: ["es2022", "chrome111", "firefox115", "safari16.4"],
    legalComments: "none",
    logLevel: "warning",
    ...options,
    entryPoints: [entry],
    bundle: true,
    outdir: "dist",
    write: false,
    metafile: true,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder) bundledPackages.add(folder.replace(/^\(disabled\):/, ""));
  }
  const text = (ending: string): string => outputFiles.find((file) => file.path.endsWith(ending))?.text ?? "";
  return { js: text(".js"), css: text(".css") };
}
