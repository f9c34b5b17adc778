import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/find-browser.js";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/support/template.ts",
  // A worker often waits, so three keep two cores busy.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 900 },
    // The server runs in UTC and the site in Shanghai, so a date that follows the wrong clock shows.
    timezoneId: "America/New_York",
    // A click on something that still moves can miss, and drawing the movement is most of a browser's work.
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-gpu",
        "--disable-sync",
        "--disable-quic",
      ],
    },
  },
});
