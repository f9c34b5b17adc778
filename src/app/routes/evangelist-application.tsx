import { readOwnApplication } from "~/features/applications/server";
import { MyEvangelism } from "~/features/evangelists/client";
import { evangelistApplication, readMembership } from "~/features/evangelists/server";
import { useMessages } from "~/platform/i18n/language";
import { loadMine } from "../loading.server";
import { myMessages } from "../mine/messages";
import { MyPage } from "../mine/my-page";
import type { Route } from "./+types/evangelist-application";

export function loader({ context }: Route.LoaderArgs) {
  return loadMine(context, async ({ site }, { id }) => ({
    application: await readOwnApplication(site, id, evangelistApplication.name),
    membership: await readMembership(site, id),
  }));
}

export default function EvangelistApplication({ loaderData }: Route.ComponentProps) {
  const say = useMessages(myMessages);
  return (
    <MyPage title={say.evangelist} lead={say.evangelistLead}>
      <MyEvangelism {...loaderData} />
    </MyPage>
  );
}
