import { eq } from "drizzle-orm";
import { recordEvent } from "~/platform/audit/record-event";
import { only } from "~/platform/db/queries";
import type { Viewer } from "~/platform/permissions";
import type { Context } from "~/platform/site";
import { applicationErrors } from "../errors";
import type { ReplyTemplate } from "../schemas";
import { replyTemplates } from "../tables";

const maxTemplates = 100;

export function listTemplates({ db }: Context): Promise<ReplyTemplate[]> {
  return db.select().from(replyTemplates).orderBy(replyTemplates.name);
}

/** A template of the same decision and name is replaced. */
export async function saveTemplate(
  tx: Context,
  actor: Viewer,
  template: Omit<ReplyTemplate, "id">,
): Promise<ReplyTemplate> {
  const saved = only(
    await tx.db
      .insert(replyTemplates)
      .values(template)
      .onConflictDoUpdate({
        target: [replyTemplates.decision, replyTemplates.name],
        set: { text: template.text },
      })
      .returning(),
  );
  if ((await tx.db.$count(replyTemplates)) > maxTemplates)
    throw applicationErrors.too_many_templates(maxTemplates);
  await recordEvent(tx, { actorId: actor.id, action: "reply-template.save", subject: saved.id });
  return saved;
}

export async function deleteTemplate(tx: Context, actor: Viewer, id: string): Promise<void> {
  const deleted = await tx.db.delete(replyTemplates).where(eq(replyTemplates.id, id)).returning();
  if (deleted.length > 0)
    await recordEvent(tx, { actorId: actor.id, action: "reply-template.delete", subject: id });
}
