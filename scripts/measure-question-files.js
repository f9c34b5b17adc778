// Prints the processor time, in milliseconds, that question files of each format and size take to read.
import { resolve } from "node:path";
import { createServer } from "vite";

const vite = await createServer({
  configFile: false,
  resolve: { alias: { "~": resolve("src") } },
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
const { readQuestionFile } = await vite.ssrLoadModule(
  "/src/features/packs/question-files/read-question-file.ts",
);
const { bankWriters, numberedBank } = await vite.ssrLoadModule("/tests/support/question-files.ts");
await vite.close();

const sizes = [2500, 5000, 10_000, 20_000];
console.log(["File", ...sizes].join("\t"));
for (const [name, write] of Object.entries(bankWriters)) {
  await readQuestionFile(name, write(numberedBank(1000)));
  const times = [];
  for (const size of sizes) {
    const bytes = write(numberedBank(size));
    const start = process.cpuUsage();
    const reading = await readQuestionFile(name, bytes);
    const { user, system } = process.cpuUsage(start);
    if (!reading.ok || reading.value.length !== size) throw new Error(`${name} was misread`);
    times.push(Math.round((user + system) / 1000));
  }
  console.log([name, ...times].join("\t"));
}
