import type { ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { defineMessages } from "~/platform/i18n/messages";
import { toQuery } from "~/platform/to-query";
import { ButtonLink } from "~/ui/button";
import { Actions, Banner, PageBody, Stack } from "~/ui/layout";
import { PageMeta } from "~/ui/page-meta";
import { Pagination } from "~/ui/pagination";
import { EmptyState } from "~/ui/states";
import { Facts, Tag } from "~/ui/text";
import { WorkTitle } from "../member/records";
import { programmeMessages } from "../messages";
import { directoryPageSize, tracks, type Track } from "../programme";
import type { DirectoryPage as Directory } from "../schemas";
import styles from "./directory-page.module.css";

const messages = defineMessages({
  zh: {
    lead: "在任的星环计划布道师，以及他们经确认的贡献。名录自愿加入。",
    all: "全部",
    empty: "名录里还没有人",
    emptyReason: "布道师选择公开后，会出现在这里。",
    about: "了解星环计划",
  },
  en: {
    lead: "Serving evangelists who chose to be listed, with their confirmed contributions.",
    all: "All",
    empty: "Nobody is listed yet",
    emptyReason: "Evangelists appear here once they opt in.",
    about: "About the Star Ring Plan",
  },
});

function linkTo(track: Track | undefined, page = 1): string {
  return `?${toQuery({ track, page: page > 1 ? page : undefined })}`;
}

export function DirectoryPage({
  directory,
  track,
  page,
}: {
  directory: Directory;
  track?: Track;
  page: number;
}): ReactElement {
  const say = useMessages(messages);
  const programme = useMessages(programmeMessages);
  return (
    <>
      <PageMeta title={programme.directory} description={say.lead} />
      <Banner title={programme.directory} lead={say.lead} />
      <PageBody>
        <Stack>
          <Actions>
            {[undefined, ...tracks].map((one) => (
              <ButtonLink
                key={one ?? ""}
                to={linkTo(one)}
                size="small"
                tone={one === track ? "primary" : undefined}
                aria-current={one === track}
              >
                {one ? programme.identities[one] : say.all}
              </ButtonLink>
            ))}
          </Actions>
          {directory.items.length === 0 && (
            <EmptyState title={say.empty} reason={say.emptyReason}>
              <ButtonLink to="/evangelist">{say.about}</ButtonLink>
            </EmptyState>
          )}
          <ul className={styles.people}>
            {directory.items.map(({ name, track, region, bio, contributions }, index) => (
              <li key={index}>
                <h2>{name}</h2>
                <p className={styles.facts}>
                  <Facts items={[programme.identities[track], region]} />
                </p>
                {bio && <p className={styles.bio}>{bio}</p>}
                {contributions.map((work, at) => (
                  <p key={at} className={styles.work}>
                    <Tag>{programme.kinds[work.kind]}</Tag> <WorkTitle {...work} />
                  </p>
                ))}
              </li>
            ))}
          </ul>
          <Pagination
            page={page}
            pages={Math.ceil(directory.total / directoryPageSize)}
            linkTo={(to) => linkTo(track, to)}
          />
        </Stack>
      </PageBody>
    </>
  );
}
