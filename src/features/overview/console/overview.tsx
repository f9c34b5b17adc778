import type { ReactElement } from "react";
import { useUserInfo } from "~/features/accounts/client";
import { useQuery } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { can } from "~/platform/permissions";
import { AntdTheme } from "~/ui/antd-theme";
import { Subsection } from "~/ui/layout";
import { Link } from "~/ui/link";
import { Loaded } from "~/ui/states";
import { Tag } from "~/ui/text";
import type { WaitingWork } from "../schemas";
import { FunnelChart, RegistrationChart } from "./charts";
import { overviewMessages } from "./messages";
import styles from "./overview.module.css";

const queueUrls: Record<WaitingWork["kind"], string> = {
  applications: "/admin/applications",
  inquiries: "/admin/applications?form=enterprise-inquiry",
  homework: "/admin/homework",
  questions: "/admin/posts?view=unanswered",
  held: "/admin/held",
  reports: "/admin/reports",
  contributions: "/admin/evangelists?waiting=true",
  transfers: "/admin/orders?status=reported",
  owed: "/admin/orders?status=owed",
  invoices: "/admin/invoices?status=waiting",
  unpayable: "/admin/orders?tab=settings",
  jobs: "/admin/jobs",
};

// Missing bank details are a fault to mend once, and no queue to watch.
const isShown = ({ kind, count }: WaitingWork): boolean => kind !== "unpayable" || count > 0;

function Queues({ queues }: { queues: WaitingWork[] }): ReactElement {
  const say = useMessages(overviewMessages);
  return (
    <Subsection title={say.waiting}>
      <ul className={styles.queues}>
        {queues.map(({ kind, count, overdue = 0 }) => (
          <li key={kind}>
            <Link className={styles.queue} to={queueUrls[kind]}>
              <b data-none={count === 0 || undefined}>{count}</b> {say.queues[kind]}
            </Link>
            {overdue > 0 && (
              <Link to={`${queueUrls[kind]}?view=overdue`}>
                <Tag tone="error">{say.overdue(overdue)}</Tag>
              </Link>
            )}
          </li>
        ))}
      </ul>
    </Subsection>
  );
}

export function Overview(): ReactElement {
  const user = useUserInfo();
  const waiting = useQuery<WaitingWork[]>("/admin/overview");
  return (
    <AntdTheme>
      <Loaded query={waiting} height={160}>
        {(queues) => (
          <>
            <Queues queues={queues.filter(isShown)} />
            {can(user, "statistics.read") && (
              <>
                <RegistrationChart />
                <FunnelChart />
              </>
            )}
          </>
        )}
      </Loaded>
    </AntdTheme>
  );
}
