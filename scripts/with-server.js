// What the scripts that run a command beside a throw-away server have in common.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

/** The folder that holds a program: on `PATH`, or one of `others`. */
export function findFolder(program, others = []) {
  return [...process.env.PATH.split(delimiter), ...others].find((folder) =>
    existsSync(join(folder, program)),
  );
}

/** All are held until the last is found, so they differ. */
export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer());
  for (const server of servers) await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const ports = servers.map((server) => server.address().port);
  for (const server of servers) await new Promise((resolve) => server.close(resolve));
  return ports;
}

/** Runs the command on this script's command line, and takes its exit status. */
export function runCommand(variables = {}) {
  const [command, ...args] = process.argv.slice(2);
  const { status } = spawnSync(command, args, { stdio: "inherit", env: { ...process.env, ...variables } });
  process.exitCode = status ?? 1;
}

export async function inScratchFolder(name, work) {
  const folder = mkdtempSync(join(tmpdir(), `aicollege-${name}-`));
  // An interrupt ends the command; this process stays to stop the server.
  process.on("SIGINT", () => {});
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
