import { ExamOutcome } from "~/features/exams/client";
import { listMyExams } from "~/features/exams/server";
import { LearningList } from "~/features/learning/client";
import { listLearning } from "~/features/learning/server";
import { useMessages } from "~/platform/i18n/language";
import { ButtonLink } from "~/ui/button";
import { Subsection } from "~/ui/layout";
import { EmptyState } from "~/ui/states";
import { loadMine } from "../loading.server";
import { myMessages } from "../mine/messages";
import { MyPage } from "../mine/my-page";
import type { Route } from "./+types/my-college";

export function loader({ context }: Route.LoaderArgs) {
  return loadMine(context, async ({ site }, viewer) => ({
    nickname: viewer.nickname,
    unconfirmedEmail: viewer.confirmed ? null : viewer.email,
    learning: await listLearning(site, viewer),
    exams: await listMyExams(site, viewer),
  }));
}

export default function MyCollege({ loaderData: { nickname, learning, ...notices } }: Route.ComponentProps) {
  const say = useMessages(myMessages);
  return (
    <MyPage title={say.myCollege} lead={say.greeting(nickname)} {...notices}>
      {learning.length > 0 ? (
        <Subsection title={say.learning}>
          <LearningList
            items={learning}
            outcomeOf={(id) => (
              <ExamOutcome record={notices.exams.find(({ offeringId }) => offeringId === id)?.record} />
            )}
          />
        </Subsection>
      ) : (
        <EmptyState title={say.nothingLearned} reason={say.nothingLearnedReason}>
          <ButtonLink to="/course/courseList" tone="primary">
            {say.browse}
          </ButtonLink>
        </EmptyState>
      )}
    </MyPage>
  );
}
