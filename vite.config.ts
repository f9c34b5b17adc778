import { reactRouter } from "@react-router/dev/vite";
import { defineConfig } from "vite";
import { trimServerBuild } from "./scripts/trim-server-build.js";

// Many WeChat users' phones are older than Vite's default.
const browsers = ["chrome86", "ios15", "safari15", "firefox91"];

const everyPage =
  /node_modules\/(react|react-dom|react-router|scheduler)\/|src\/app\/shell\/|src\/ui\/(base|layout|text|lazy-in-browser)\.|accounts\/referral\.|vite\/preload-helper/;
// Each is so small that a file of its own would cost a lesson more than its code costs any other page.
const crumbs =
  /src\/(ui\/(lazy-when-near|pagination|art\/wave-progress)|platform\/(text|i18n\/dates)|features\/(catalog\/components\/cover|learning\/components\/sign-up-button))\./;
// What an offering's page and its lessons share, and the exam does not need.
const studyPages =
  /src\/features\/learning\/(components\/(outline|progress-summary|back-link)|use-standing)\./;

// Both builds emit the fonts and styles. Under different names, each would ship twice.
const assetFileNames = "assets/[hash:7][extname]";

export default defineConfig({
  plugins: [reactRouter(), trimServerBuild()],
  // Left to discover them, the development server would bundle the server's packages for browsers too.
  optimizeDeps: { noDiscovery: true, include: ["antd", "antd/es/locale/en_US", "antd/es/locale/zh_CN"] },
  resolve: { tsconfigPaths: true },
  build: { cssTarget: browsers, assetsInlineLimit: 0, chunkSizeWarningLimit: 700 },
  environments: {
    client: {
      build: {
        target: browsers,
        // What every page needs goes in one file, which compresses far better than twenty small ones.
        rollupOptions: {
          output: {
            // Every page loads a list of all the routes' files, so their names are short.
            entryFileNames: "assets/[hash:7].js",
            chunkFileNames: "assets/[hash:7].js",
            assetFileNames,
            codeSplitting: {
              groups: [
                { name: "common", test: (id) => everyPage.test(id) || crumbs.test(id) },
                { name: "study", test: studyPages },
              ],
            },
          },
        },
      },
    },
    // The command line is the server's entry: pages, API and commands are one build.
    ssr: {
      build: { target: "node20", rollupOptions: { input: "src/cli/main.ts", output: { assetFileNames } } },
    },
  },
});
