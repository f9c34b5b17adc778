// Runs a command with TEST_DATABASE_URL set to a throw-away PostgreSQL on loopback, unless it is set already.
import { execFileSync, spawnSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

function findPrograms() {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => b - a) : [];
  const folders = [
    ...process.env.PATH.split(delimiter),
    ...versions.map((version) => join(debian, version, "bin")),
  ];
  const found = folders.find((folder) => existsSync(join(folder, "initdb")));
  if (!found) throw new Error("Install PostgreSQL 15 or later, or set TEST_DATABASE_URL.");
  return found;
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

function run(url) {
  const [command, ...args] = process.argv.slice(2);
  const { status } = spawnSync(command, args, {
    stdio: "inherit",
    env: { ...process.env, TEST_DATABASE_URL: url },
  });
  process.exitCode = status ?? 1;
}

async function runOnNewServer() {
  const programs = findPrograms();
  const folder = mkdtempSync(join(tmpdir(), "aicollege-postgres-"));
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync("id", [flag, "postgres"]));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const postgres = (program, ...args) =>
    execFileSync(join(programs, program), ["-D", "data", ...args], {
      cwd: folder,
      stdio: ["ignore", "ignore", 2],
      ...user,
    });

  const port = await freePort();
  // An interrupt ends the command; this process stays to stop the server.
  process.on("SIGINT", () => {});
  try {
    postgres("initdb", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
    postgres("pg_ctl", "start", "-w", "-l", "log", "-o", `-h 127.0.0.1 -p ${port} -k ${folder}`);
    try {
      run(`postgres://test@127.0.0.1:${port}/postgres`);
    } finally {
      postgres("pg_ctl", "stop", "-m", "immediate");
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

if (process.env.TEST_DATABASE_URL) run(process.env.TEST_DATABASE_URL);
else await runOnNewServer();
