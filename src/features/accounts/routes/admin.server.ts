import { z } from "zod";
import { defineRoute } from "~/platform/http/route";
import { roles } from "~/platform/permissions";
import { inTransaction } from "~/platform/site";
import { setRoles } from "../set-roles.server";

const roleList = z.array(z.enum(roles)).max(roles.length);

export const adminRoutes = [
  defineRoute({
    method: "POST",
    path: "/admin/users/{id}/roles",
    summary: "Replace an account's roles",
    access: "roles.manage",
    input: z.object({ id: z.uuid().toLowerCase(), roles: roleList }),
    output: z.object({ id: z.string(), roles: roleList }),
    handle: ({ site, viewer, input }) =>
      inTransaction(site, (tx) => setRoles(tx, viewer.id, input.id, input.roles)),
  }),
];
