import { eq } from "drizzle-orm";
import type { Visit } from "~/platform/http/visit";
import { forgive, spend } from "~/platform/rate-limits/rate-limit";
import type { Context } from "~/platform/site";
import { accountErrors } from "./errors";
import { accountLimits } from "./limits";
import { checkPassword } from "./passwords.server";
import { users, type User } from "./tables";

export async function findByEmail(ctx: Context, email: string): Promise<User | undefined> {
  return (await ctx.db.select().from(users).where(eq(users.email, email)))[0];
}

export async function checkLogin({ site, address }: Visit, email: string, password: string): Promise<User> {
  await spend(site, accountLimits.loginsByAddress, address);
  await spend(site, accountLimits.guessesByAccount, email);
  const user = await findByEmail(site, email);
  const matches = await checkPassword(user?.passwordHash, password);
  if (!user || !matches) throw accountErrors.wrong_password();
  await forgive(site, accountLimits.guessesByAccount, email);
  return user;
}
