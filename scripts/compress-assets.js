// Zopfli writes gzip 3% smaller than zlib's best. It is slow, so only the files of a first visit get it.
import { readdir, readFile, writeFile } from "node:fs/promises";
import zopfli from "@gfx/zopfli";

const folder = "build/client";
const manifestName = (await readdir(`${folder}/assets`)).find((name) => /^manifest-.*\.js$/.test(name));
const manifest = await readFile(`${folder}/assets/${manifestName}`, "utf8");
const { entry, routes } = JSON.parse(manifest.slice(manifest.indexOf("{"), manifest.lastIndexOf("}") + 1));

const firstPages = Object.values(routes).filter(
  ({ id, index, path, parentId }) =>
    id === "root" || (index && parentId === "root") || path === "course/courseList",
);
const files = [entry, ...firstPages].flatMap(({ module, imports }) => [module, ...imports]);

for (const file of new Set([`/assets/${manifestName}`, ...files]))
  await writeFile(
    `${folder}${file}.gz`,
    await zopfli.gzipAsync(await readFile(`${folder}${file}`), { numiterations: 15, blocksplittingmax: 0 }),
  );
