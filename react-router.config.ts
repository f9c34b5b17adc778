import type { Config } from "@react-router/dev/config";

export default {
  appDirectory: "src/app",
  // The routes are few enough to ship at once, which saves a request on every page.
  routeDiscovery: { mode: "initial" },
  future: {
    v8_middleware: true,
    v8_viteEnvironmentApi: true,
  },
} satisfies Config;
