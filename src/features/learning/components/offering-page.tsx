import type { ReactElement, ReactNode } from "react";
import { Cover, OfferingFacts, offeringMessages } from "~/features/catalog/client";
import { TeacherPanel } from "~/features/teachers/client";
import { useMessages } from "~/platform/i18n/language";
import { ButtonLink } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { Actions, PageBody, Panel, Stack, Subsection } from "~/ui/layout";
import { Link } from "~/ui/link";
import { PageMeta } from "~/ui/page-meta";
import { Tag } from "~/ui/text";
import { learningMessages } from "../messages";
import type { OfferingPageData, Standing } from "../schemas";
import { useStanding } from "../use-standing";
import { BackLinks } from "./back-link";
import styles from "./offering-page.module.css";
import { Outline } from "./outline";
import { ProgressSummary } from "./progress-summary";
import { SignUpButton } from "./sign-up-button";
import { StateNotice } from "./state-notice";

interface OfferingPageProps extends OfferingPageData {
  listUrl: string;
  /** What this kind of offering adds beside the outline. */
  aside?: ReactNode;
  /** What it offers someone who is signed up, beside studying. */
  nextStep?: (standing: Standing) => ReactNode;
  /** Stands below the outline and, on a phone, below everything else. */
  footer?: ReactNode;
}

interface OfferingViewProps extends OfferingPageProps {
  standing: Standing | undefined;
  /** The way in, for someone who is not signed up. */
  join: ReactNode;
  /** Stand above and below the outline. */
  before?: ReactNode;
  after?: ReactNode;
}

export function OfferingPage(props: OfferingPageProps): ReactElement {
  const { standing, change } = useStanding(props.offering.slug);
  const join = <SignUpButton offering={props.offering} size="large" signUp={() => change("signup")} />;
  return <OfferingView {...props} standing={standing} join={join} />;
}

/** For a kind of offering that reads the learner's standing by a call of its own. */
export function OfferingView({
  offering,
  campaign,
  listUrl,
  aside,
  nextStep,
  standing,
  join,
  before,
  after,
  footer,
  ...page
}: OfferingViewProps): ReactElement {
  const say = useMessages(learningMessages);
  const kindName = useMessages(offeringMessages).kinds[offering.kind];
  const chapters = standing?.chapters ?? page.chapters;
  const done = chapters.filter(({ studied }) => studied).length;
  const isFree = offering.kind === "course" && offering.price === 0;
  const mayStudy =
    standing?.signedUp || (offering.state === "published" ? isFree : offering.state === "draft");
  const resumeUrl = (standing?.resume ?? chapters[0])?.url;
  const finished = done === chapters.length;

  return (
    <>
      <PageMeta title={offering.title} description={offering.summary} />
      <div className={styles.head}>
        <div className="column">
          <div className={styles.words}>
            <BackLinks up={{ name: kindName, url: listUrl }} campaign={campaign} />
            <h1>{offering.title}</h1>
            <p className={styles.summary}>{offering.summary}</p>
            <div className={styles.facts}>
              {offering.tags.map((tag) => (
                <Link key={tag} to={`/course/search?search=${encodeURIComponent(tag)}`}>
                  <Tag>{tag}</Tag>
                </Link>
              ))}
              <OfferingFacts offering={{ ...offering, tags: [] }} />
            </div>
            <StateNotice offering={offering} />
            <Actions>
              {!mayStudy && offering.state === "published" && join}
              {standing?.signedUp && finished && nextStep?.(standing)}
              {mayStudy && resumeUrl && (
                <ButtonLink to={resumeUrl} tone={finished ? undefined : "primary"} size="large">
                  {finished
                    ? say.review
                    : done > 0 || resumeUrl !== chapters[0]?.url
                      ? say.resume
                      : say.start}
                  {!finished && <Icon name="arrow" size={18} />}
                </ButtonLink>
              )}
              {standing?.signedUp && !finished && nextStep?.(standing)}
            </Actions>
          </div>
          <Cover offering={offering} />
        </div>
      </div>
      <PageBody className={styles.body}>
        <div>
          {before}
          {chapters.length > 0 && (
            <Subsection title={say.outline}>
              <Outline chapters={chapters} />
            </Subsection>
          )}
          {after}
        </div>
        <Stack>
          {chapters.length > 0 && (
            <Panel title={say.progress}>
              <ProgressSummary done={done} all={chapters.length} percent={standing?.progress ?? 0} />
            </Panel>
          )}
          {aside}
          <TeacherPanel teachers={page.teachers} />
        </Stack>
        {footer}
      </PageBody>
    </>
  );
}
