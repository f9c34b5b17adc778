import type { ReactElement, ReactNode } from "react";
import { NavLink } from "react-router";
import { ConfirmEmailNotice } from "~/features/accounts/client";
import type { ExamReminder } from "~/features/exams/client";
import { useMessages } from "~/platform/i18n/language";
import { ArrowLink } from "~/ui/button";
import { Banner, PageBody } from "~/ui/layout";
import { PageMeta } from "~/ui/page-meta";
import { Notice } from "~/ui/text";
import { myMessages } from "./messages";
import styles from "./my-page.module.css";

const sections = [
  ["myCollege", "/user/myCollege"],
  ["myCertificates", "/user/mycertificate"],
] as const;

interface MyPageProps {
  title: string;
  lead: string;
  reminders: ExamReminder[];
  unconfirmedEmail?: string | null;
  children: ReactNode;
}

/** The frame of the pages under `/user`. */
export function MyPage({ title, lead, reminders, unconfirmedEmail, children }: MyPageProps): ReactElement {
  const say = useMessages(myMessages);
  return (
    <>
      <PageMeta title={title} />
      <Banner title={title} lead={lead} />
      <nav className={styles.tabs} aria-label={say.sections}>
        <div className="column">
          {sections.map(([name, url]) => (
            <NavLink key={name} to={url}>
              {say[name]}
            </NavLink>
          ))}
        </div>
      </nav>
      <PageBody>
        <div className={styles.notices}>
          {reminders.map(({ kind, title, url }) => (
            <Notice
              key={kind + url}
              tone={kind === "sitting" ? "warning" : "success"}
              action={<ArrowLink to={url}>{kind === "sitting" ? say.backToExam : say.claim}</ArrowLink>}
            >
              {say[kind](title)}
            </Notice>
          ))}
          {unconfirmedEmail && <ConfirmEmailNotice email={unconfirmedEmail} />}
        </div>
        {children}
      </PageBody>
    </>
  );
}
