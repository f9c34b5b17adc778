import { emailSchema, makeAdministrator } from "~/features/accounts/server";
import { say } from "../messages";
import { withSite } from "../with-site";

export async function adminCommand(typed: string): Promise<void> {
  const email = emailSchema.safeParse(typed).data;
  if (!email) throw new Error(say.notAnEmail(typed));
  await withSite(async (site) => {
    const { link, unproven } = await makeAdministrator(site, email);
    console.error(say.madeAdministrator(email));
    console.log(link);
    if (unproven) console.error(say.unproven);
  });
}
