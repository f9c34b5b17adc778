import { hash, verify } from "@node-rs/argon2";
import { randomToken } from "~/platform/secrets";

// Hashes share Node's four worker threads with files and compression; a rush of logins leaves two of them free.
const lanes: Promise<unknown>[] = [Promise.resolve(), Promise.resolve()];
let turn = 0;

function inLane<T>(work: () => Promise<T>): Promise<T> {
  turn = (turn + 1) % lanes.length;
  const result = (lanes[turn] as Promise<unknown>).then(work);
  lanes[turn] = result.catch(() => {});
  return result;
}

export function hashPassword(password: string): Promise<string> {
  return inLane(() => hash(password.normalize("NFKC")));
}

let decoy: Promise<string> | undefined;

/** Takes as long for an account that has no password, or does not exist. */
export async function checkPassword(
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  const stored = passwordHash ?? (await (decoy ??= hashPassword(randomToken())));
  return inLane(() => verify(stored, password.normalize("NFKC")));
}
