// The examples of the pages on embedding and deploying. package.spec.mjs runs those of the JS library.
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { DIST, startHost } from "./host.mjs";
import { examples } from "./manual.mjs";
import { expect, test } from "./site.mjs";

for (const [i, html] of examples("embedding.md", "html").entries()) {
  test(`embedding example ${i + 1} runs`, async ({ page, host }) => {
    const course = await startHost();
    course.pages.set(
      "/index.html",
      `<!doctype html><link rel="icon" href="data:,">${html.replaceAll("https://example.org/spreadlab/", host.url)}`,
    );
    course.pages.set("/club.csv", "from,to\nhub,a\nhub,b\nhub,c\nc,d\n");
    await page.goto(course.origin);
    const scope = html.includes("<iframe") ? page.frameLocator("iframe") : page;
    await expect(scope.locator(".verdict h2").first()).toHaveText(
      html.includes("club.csv") ? "hub spreads most" : "Valjean spreads most",
    );
    for (const widget of await scope.locator("spread-lab").all()) {
      await widget.scrollIntoViewIfNeeded();
      await expect(widget.locator(".workbench")).toBeVisible();
    }
    await expect(scope.getByRole("alert")).toHaveCount(0);
    if (html.includes("<output")) await expect(page.locator("output")).toHaveText("hub");
    course.close();
  });
}

test("the deploying example gives a working site", async ({ page }, info) => {
  const cwd = info.outputPath();
  mkdirSync(cwd, { recursive: true });
  symlinkSync(fileURLToPath(DIST), `${cwd}/dist`);
  execFileSync("sh", ["-ec", examples("deploying.md", "sh")[0]], { cwd });
  const host = await startHost(pathToFileURL(`${cwd}/public/`));
  await page.goto(`${host.url}spreadlab/`);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "as one file" }).click(),
  ]);
  expect([download.suggestedFilename(), await download.failure()]).toEqual(["spreadlab.html", null]);
  await page.getByRole("button", { name: "Les Misérables" }).click();
  await expect(page.locator(".verdict h2")).toHaveText("Valjean spreads most");
  host.close();
});
