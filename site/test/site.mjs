// What browser tests share. `test` gives each a host, and fails on any error in the page.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { startHost } from "./host.mjs";

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.close();
  },
  /** Errors and warnings of the page. A test that expects some empties the list. */
  complaints: [
    async ({ page }, use) => {
      const complaints = [];
      page.on("pageerror", (error) => complaints.push(error.stack ?? String(error)));
      page.on("console", (message) => {
        if (/error|warning/.test(message.type()) && !/GL Driver|GPU stall/.test(message.text()))
          complaints.push(message.text());
      });
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

/** Gives text or bytes to the file button with this label. */
export function giveFile(scope, label, name, content) {
  return scope.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** Opens the app on a file of the user's, with the settings of `fragment`. */
export async function openFile(page, host, name, content, fragment = "") {
  await page.goto(host.url + fragment);
  await giveFile(page, "Choose a file", name, content);
  await expect(page.getByRole("button", { name: "Save project" })).toBeEnabled();
}

export function showView(page, title) {
  return page.getByRole("navigation", { name: "Views" }).getByRole("button", { name: title }).click();
}

/** Waits until nothing is being computed. */
export async function settled(page) {
  await expect(page.locator(".workbench").first()).toBeVisible();
  // Twice, since one result often starts the next.
  for (let i = 0; i < 2; i++) {
    await page.waitForTimeout(120);
    await expect(page.locator(".status.running, .stale, [aria-busy=true]")).toHaveCount(0, { timeout: 100_000 });
  }
}

/** Clicks the button, and returns the file that it saves. */
export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  const buffer = await readFile(await download.path());
  return { name: download.suggestedFilename(), buffer, text: buffer.toString().replace(/^\uFEFF/, "") };
}

/** Checks the page as it stands against WCAG 2.1 AA, light and dark, and that it fits a phone. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await page.waitForTimeout(100);
    const { violations } = await page.evaluate(() =>
      globalThis.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"] }),
    );
    expect(
      violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${colorScheme} ${id}: ${html} ${failureSummary}`),
      ),
    ).toEqual([]);
  }
  const before = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await page.setViewportSize(before);
}
