import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";

const bin = fileURLToPath(new URL("../../bin/aicollege.js", import.meta.url));

/** The production build, away from any `.env`, with no setting but those given. */
function launch(env, args) {
  const child = spawn(process.execPath, [bin, ...args], {
    cwd: env.DATA_DIR ?? tmpdir(),
    env: { PATH: process.env.PATH, TZ: "UTC", LANG: "en_US.UTF-8", ...env },
  });
  // A test that times out never reaches its own `stop`.
  const kill = () => child.kill("SIGKILL");
  process.on("exit", kill);
  child.on("close", () => process.off("exit", kill));
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  return { child, output, closed: once(child, "close") };
}

export async function aicollege(env, ...args) {
  const { output, closed } = launch(env, args);
  const [status] = await closed;
  return { status, ...output };
}

export async function startServer(env) {
  const { child, output, closed } = launch(env, ["serve"]);
  await new Promise((resolve, reject) => {
    child.stderr.on("data", () => output.stderr.includes("is serving at") && resolve());
    closed.then(() => reject(new Error(`The server did not start: ${output.stderr}`)));
  });
  return {
    url: `http://127.0.0.1:${env.PORT}`,
    pid: child.pid,
    output,
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
