import { HeldCertificate } from "~/features/certificates/client";
import { listCertificates } from "~/features/certificates/server";
import { listMyExams } from "~/features/exams/server";
import { useMessages } from "~/platform/i18n/language";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/states";
import { loadMine } from "../loading.server";
import { myMessages } from "../mine/messages";
import { MyPage } from "../mine/my-page";
import type { Route } from "./+types/my-certificates";

export function loader({ context }: Route.LoaderArgs) {
  return loadMine(context, async ({ site }, viewer) => ({
    certificates: await listCertificates(site, viewer.id),
    exams: await listMyExams(site, viewer),
  }));
}

export default function MyCertificates({ loaderData: { certificates, exams } }: Route.ComponentProps) {
  const say = useMessages(myMessages);
  return (
    <MyPage title={say.myCertificates} lead={say.certificatesLead} exams={exams}>
      {certificates.map((certificate) => (
        <HeldCertificate key={certificate.number} certificate={certificate} />
      ))}
      {certificates.length === 0 && (
        <EmptyState title={say.noCertificates} reason={say.noCertificatesReason}>
          <ButtonLink to="/certification" tone="primary">
            {say.toCertifications}
          </ButtonLink>
        </EmptyState>
      )}
    </MyPage>
  );
}
