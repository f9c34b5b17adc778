import { OfferingGrid } from "~/features/catalog/client";
import { readCatalog, toCard } from "~/features/catalog/server";
import { useMessages } from "~/platform/i18n/language";
import { ButtonLink } from "~/ui/button";
import { Banner, PageBody, Subsection } from "~/ui/layout";
import { PageMeta } from "~/ui/page-meta";
import { EmptyState } from "~/ui/states";
import { load } from "../loading.server";
import { campMessages } from "../programmes/camp-messages";
import type { PageHandle } from "../shell/frame";
import type { Route } from "./+types/camp-list";

export const handle: PageHandle = { page: "trainingCamp" };

export function loader({ context }: Route.LoaderArgs) {
  return load(context, async ({ site }) => ({
    camps: (await readCatalog(site)).offerings.filter(({ kind }) => kind === "camp").map(toCard),
  }));
}

export default function CampList({ loaderData: { camps } }: Route.ComponentProps) {
  const say = useMessages(campMessages);
  return (
    <>
      <PageMeta title={say.title} description={say.lead} />
      <Banner title={say.title} lead={say.lead} />
      <PageBody>
        {camps.length > 0 ? (
          <Subsection title={say.all}>
            <OfferingGrid items={camps} />
          </Subsection>
        ) : (
          <EmptyState title={say.none} reason={say.noneReason}>
            <ButtonLink to="/course/courseList">{say.browse}</ButtonLink>
          </EmptyState>
        )}
      </PageBody>
    </>
  );
}
