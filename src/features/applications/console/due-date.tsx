import type { ReactElement } from "react";
import { siteDate } from "~/platform/i18n/dates";
import { useMessages } from "~/platform/i18n/language";
import { Tag } from "~/ui/text";
import type { QueueItem } from "../schemas";
import { reviewMessages } from "./messages";

export function DueDate({ item: { dueOn, overdue, status } }: { item: QueueItem }): ReactElement {
  const say = useMessages(reviewMessages);
  return (
    <>
      <span style={{ whiteSpace: "nowrap" }}>{dueOn}</span> {overdue && <Tag tone="error">{say.overdue}</Tag>}
      {status === "pending" && dueOn === siteDate(new Date()) && <Tag tone="warning">{say.dueToday}</Tag>}
    </>
  );
}
