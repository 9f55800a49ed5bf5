import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./browsers.mjs";

export default defineConfig({
  testDir: ".",
  testMatch: "*.spec.mjs",
  outputDir: "../../test-results",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: chromiumOptions, viewport: { width: 1400, height: 1000 }, actionTimeout: 30_000 },
});
