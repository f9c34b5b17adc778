import { z } from "zod";
import { defineRoute } from "~/platform/http/route";
import { rowId } from "~/platform/http/schemas";
import { roles } from "~/platform/permissions";
import { inTransaction } from "~/platform/site";
import { findByEmail } from "../check-login.server";
import { accountErrors } from "../errors";
import { email } from "../schemas";
import { setRoles } from "../set-roles.server";

const roleList = z.array(z.enum(roles)).max(roles.length);

export const adminRoutes = [
  defineRoute({
    method: "POST",
    path: "/admin/users/{id}/roles",
    summary: "Replace an account's roles",
    access: "roles.manage",
    input: z.object({ id: z.union([rowId, email]).describe("An account's id or email"), roles: roleList }),
    output: z.object({ id: z.string(), roles: roleList }),
    handle: ({ site, viewer, input }) =>
      inTransaction(site, async (tx) => {
        const id = input.id.includes("@") ? (await findByEmail(tx, input.id))?.id : input.id;
        if (!id) throw accountErrors.account_not_found();
        return setRoles(tx, viewer.id, id, input.roles);
      }),
  }),
];
