import { and, eq, type SQL } from "drizzle-orm";
import type { Context } from "~/platform/site";
import { publicEvents } from "./form-definition";
import { readHistory } from "./history.server";
import { ownApplication, type OwnApplication } from "./schemas";
import { applications } from "./tables";

export function applicationOf(userId: string, form: string): SQL | undefined {
  return and(eq(applications.userId, userId), eq(applications.form, form));
}

export async function readOwnApplication(
  ctx: Context,
  userId: string,
  form: string,
): Promise<OwnApplication | null> {
  const [found] = await ctx.db.select().from(applications).where(applicationOf(userId, form));
  if (!found) return null;
  const history = (await readHistory(ctx, found.id)).filter(({ kind }) =>
    publicEvents.some((shown) => shown === kind),
  );
  // A page's loader sends this too, so the schema is applied here and not only by the route.
  return ownApplication.parse({ ...found, submittedAt: found.submittedAt.toISOString(), history });
}
