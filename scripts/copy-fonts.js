// Copies the certificate's fonts and their licences to build/fonts. Their packages hold 170 MB of
// weights and formats, so they are development dependencies and only these files ship.
import { copyFileSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const packages = {
  "@expo-google-fonts/noto-serif-sc": {
    "400Regular/NotoSerifSC_400Regular.ttf": "noto-serif-sc-regular.ttf",
    "700Bold/NotoSerifSC_700Bold.ttf": "noto-serif-sc-bold.ttf",
    LICENSE_FONT: "noto-serif-sc-licence.txt",
  },
  "@fontsource/lxgw-wenkai": {
    // Despite its name, this file has the Chinese too. The smaller WOFF2 silently gives blank text in a PDF.
    "files/lxgw-wenkai-latin-500-normal.woff": "lxgw-wenkai.woff",
    LICENSE: "lxgw-wenkai-licence.txt",
  },
};

const require = createRequire(import.meta.url);
const destination = fileURLToPath(new URL("../build/fonts", import.meta.url));
mkdirSync(destination, { recursive: true });

for (const [name, files] of Object.entries(packages)) {
  const folder = dirname(require.resolve(`${name}/package.json`));
  for (const [source, target] of Object.entries(files)) {
    copyFileSync(join(folder, source), join(destination, target));
  }
}
