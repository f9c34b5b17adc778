import { reactRouter } from "@react-router/dev/vite";
import { defineConfig } from "vite";

// Many WeChat users' phones are older than Vite's default.
const browsers = ["chrome86", "ios15", "safari15", "firefox91"];

const everyPage =
  /node_modules\/(react|react-dom|react-router|scheduler)\/|src\/app\/shell\/|src\/ui\/(base|layout|text)\./;

export default defineConfig({
  plugins: [reactRouter()],
  // Native code that only the server loads; the development server would try to bundle it for browsers.
  optimizeDeps: { exclude: ["@resvg/resvg-js", "@node-rs/argon2", "fs-native-extensions"] },
  resolve: { tsconfigPaths: true },
  build: { cssTarget: browsers, assetsInlineLimit: 0 },
  environments: {
    client: {
      build: {
        target: browsers,
        // What every page needs goes in one file, which compresses far better than twenty small ones.
        rollupOptions: { output: { codeSplitting: { groups: [{ name: "common", test: everyPage }] } } },
      },
    },
    // The command line is the server's entry: pages, API and commands are one build.
    ssr: { build: { target: "node20", rollupOptions: { input: "src/cli/main.ts" } } },
  },
});
