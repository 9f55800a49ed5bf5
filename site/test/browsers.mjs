import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
}

/** Without a Chromium on the path, Playwright uses its own. */
export const chromiumOptions = {
  executablePath: onPath(process.env.CHROMIUM ?? "chromium"),
  args: ["--disable-quic", "--enable-unsafe-swiftshader"],
};
