// Runs a command with TEST_DATABASE_URL set to a throw-away PostgreSQL on loopback, unless it is set already.
import { execFileSync } from "node:child_process";
import { chownSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { findFolder, freePorts, inScratchFolder, runCommand } from "./with-server.js";

function findPrograms() {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => b - a) : [];
  const found = findFolder(
    "initdb",
    versions.map((version) => join(debian, version, "bin")),
  );
  if (!found) throw new Error("Install PostgreSQL 15 or later, or set TEST_DATABASE_URL.");
  return found;
}

async function runOnNewServer(folder) {
  const programs = findPrograms();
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

  const [port] = await freePorts(1);
  postgres("initdb", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  postgres("pg_ctl", "start", "-w", "-l", "log", "-o", `-h 127.0.0.1 -p ${port} -k ${folder}`);
  try {
    runCommand({ TEST_DATABASE_URL: `postgres://test@127.0.0.1:${port}/postgres` });
  } finally {
    postgres("pg_ctl", "stop", "-m", "immediate");
  }
}

if (process.env.TEST_DATABASE_URL) runCommand();
else await inScratchFolder("postgres", runOnNewServer);
