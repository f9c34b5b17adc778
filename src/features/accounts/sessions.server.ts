import { and, eq, gt, lte, sql } from "drizzle-orm";
import { sessionCookie, type Authenticate, type Visit } from "~/platform/http/visit";
import { defineJob } from "~/platform/jobs/job";
import type { Viewer } from "~/platform/permissions";
import { digest, randomToken } from "~/platform/secrets";
import { perSite, type Context } from "~/platform/site";
import { day, hour, secondsAfter } from "~/platform/time";
import type { UserInfo } from "./schemas";
import { accountCodes, sessions, users, type User } from "./tables";

const sessionSeconds = 30 * day;
const renewWithinSeconds = 15 * day;
const accountCookie = "account_id";

type ViewerColumns = Pick<User, "id" | "email" | "emailConfirmedAt" | "nickname" | "avatar" | "roles">;

function toViewer({ id, email, emailConfirmedAt, nickname, avatar, roles }: ViewerColumns): Viewer {
  return { id, email, confirmed: emailConfirmedAt !== null, nickname, avatar, roles };
}

export function toUserInfo({ id, nickname, avatar, email, confirmed, roles }: Viewer): UserInfo {
  return { uid: id, nickname, avatar: avatar ?? "", email, confirmed, roles };
}

const findSession = perSite(({ db }) => {
  const { id, email, emailConfirmedAt, nickname, avatar, roles } = users;
  return db
    .select({ id, email, emailConfirmedAt, nickname, avatar, roles, expiresAt: sessions.expiresAt })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(
      and(
        eq(sessions.tokenDigest, sql.placeholder("digest")),
        gt(sessions.expiresAt, sql.placeholder("now")),
      ),
    )
    .prepare("find_session");
});

function setLoginCookies(visit: Visit, token: string, userId: string, maxAge: number): void {
  visit.setCookie(sessionCookie, token, { maxAge, httpOnly: true });
  visit.setCookie(accountCookie, userId, { maxAge });
}

/** A login that is in use is extended, so that none runs out in the middle of an exam. */
export const authenticate: Authenticate = async (visit, token) => {
  const { site } = visit;
  const now = site.now();
  const [found] = await findSession(site).execute({ digest: digest(token), now: now.toISOString() });
  if (!found) return null;
  if (found.expiresAt < secondsAfter(now, renewWithinSeconds)) {
    await site.db
      .update(sessions)
      .set({ expiresAt: secondsAfter(now, sessionSeconds) })
      .where(eq(sessions.tokenDigest, digest(token)));
    setLoginCookies(visit, token, found.id, sessionSeconds);
  }
  return toViewer(found);
};

async function forgetSession(visit: Visit): Promise<void> {
  const token = visit.cookie(sessionCookie);
  if (token) await visit.site.db.delete(sessions).where(eq(sessions.tokenDigest, digest(token)));
}

export async function startSession(visit: Visit, user: User): Promise<UserInfo> {
  const { db, now } = visit.site;
  const token = randomToken();
  await forgetSession(visit);
  await db.insert(sessions).values({
    tokenDigest: digest(token),
    userId: user.id,
    userAgent: visit.http.req.header("user-agent")?.slice(0, 300),
    createdAt: now(),
    expiresAt: secondsAfter(now(), sessionSeconds),
  });
  setLoginCookies(visit, token, user.id, sessionSeconds);
  return toUserInfo(toViewer(user));
}

export async function endSession(visit: Visit): Promise<void> {
  await forgetSession(visit);
  setLoginCookies(visit, "", "", 0);
}

export async function endEverySession(tx: Context, userId: string): Promise<void> {
  await tx.db.delete(sessions).where(eq(sessions.userId, userId));
}

export const purgeLoginsJob = defineJob({
  kind: "accounts.purge",
  everySeconds: hour,
  async run({ db, now }) {
    await db.delete(sessions).where(lte(sessions.expiresAt, now()));
    await db.delete(accountCodes).where(lte(accountCodes.expiresAt, now()));
  },
});
