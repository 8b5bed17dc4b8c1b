import { defineConfig } from "@playwright/test";
import { quickLaunchOptions } from "./tools/chromium.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  outputDir: "test-results/page",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions: quickLaunchOptions(), viewport: { width: 1280, height: 720 }, actionTimeout: 15_000 },
});
