import type { ReactElement, ReactNode } from "react";
import { ConfirmEmailNotice, useUserInfo } from "~/features/accounts/client";
import { stageOf, type MyExam } from "~/features/exams/client";
import { useMessages } from "~/platform/i18n/language";
import { can } from "~/platform/permissions";
import { ArrowLink } from "~/ui/button";
import { Banner, PageBody } from "~/ui/layout";
import { PageMeta } from "~/ui/page-meta";
import { TabLinks } from "~/ui/tab-links";
import { Notice } from "~/ui/text";
import { consoleMessages, screens } from "../console/screens";
import { myMessages } from "./messages";
import styles from "./my-page.module.css";

const sections = [
  ["myCollege", "/user/myCollege"],
  ["myCertificates", "/user/mycertificate"],
  ["evangelist", "/evangelist/application"],
] as const;

interface MyPageProps {
  title: string;
  lead: string;
  /** Those that wait for the learner get a reminder. */
  exams?: MyExam[];
  unconfirmedEmail?: string | null;
  children: ReactNode;
}

/** The frame of the pages under `/user`. */
export function MyPage({ title, lead, exams = [], unconfirmedEmail, children }: MyPageProps): ReactElement {
  const say = useMessages(myMessages);
  const staffWords = useMessages(consoleMessages);
  const user = useUserInfo();
  const staffScreen = screens.find(({ permission }) => can(user, permission));
  const reminders = exams.flatMap(({ title, url, record }) => {
    const kind = stageOf(record);
    return kind === "sitting" || kind === "unclaimed" ? [{ kind, title, url }] : [];
  });
  const links = [
    ...sections.map(([name, url]) => ({ name: say[name], url })),
    ...(staffScreen ? [{ name: staffWords.console, url: staffScreen.url }] : []),
  ];
  return (
    <>
      <PageMeta title={title} />
      <Banner title={title} lead={lead} />
      <TabLinks label={say.sections} links={links} />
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
