import type { ReactElement } from "react";
import { useNavigate } from "react-router";
import { api } from "~/platform/browser/api";
import { useMessages } from "~/platform/i18n/language";
import { ArrowLink } from "~/ui/button";
import { Field, Form } from "~/ui/form";
import { Banner, PageBody, Sheet } from "~/ui/layout";
import { PageMeta } from "~/ui/page-meta";
import { Notice } from "~/ui/text";
import { certificateMessages } from "../messages";
import type { PublicCertificate } from "../schemas";
import { CertificateView } from "./certificate-view";

export function LookUpPage({ unknownNumber }: { unknownNumber?: string }): ReactElement {
  const say = useMessages(certificateMessages);
  const navigate = useNavigate();
  async function lookUp({ number = "" }: Record<string, string>): Promise<void> {
    // Dots alone would be read as a step in the path.
    const typed = encodeURIComponent(number.replace(/\./g, "").trim().slice(0, 100) || "-");
    const { data } = await api.get<PublicCertificate>(`/certificates/${typed}`, {}, { quiet: true });
    await navigate(`/certificate/${data.number}`);
  }
  return (
    <Sheet title={say.verify} lead={say.verifyLead}>
      <PageMeta title={say.verify} description={unknownNumber ? undefined : say.verifyLead} />
      {unknownNumber && <Notice tone="error">{say.unknown}</Notice>}
      <Form submitLabel={say.check} onSubmit={lookUp}>
        <Field
          name="number"
          label={say.number}
          hint={say.numberHint}
          defaultValue={unknownNumber}
          autoComplete="off"
          spellCheck={false}
          required
        />
      </Form>
    </Sheet>
  );
}

export function VerificationPage({ certificate }: { certificate: PublicCertificate }): ReactElement {
  const say = useMessages(certificateMessages);
  return (
    <>
      <PageMeta title={say.picture(certificate.holder, certificate.title)} />
      <Banner title={say.verify} lead={say.picture(certificate.holder, certificate.title)} />
      <PageBody>
        <CertificateView
          certificate={certificate}
          footer={<ArrowLink to="/certificate">{say.checkAnother}</ArrowLink>}
        />
      </PageBody>
    </>
  );
}

/** A certificate as its holder sees it. */
export function HeldCertificate({ certificate }: { certificate: PublicCertificate }): ReactElement {
  const say = useMessages(certificateMessages);
  return (
    <CertificateView
      certificate={certificate}
      footer={<ArrowLink to={`/certificate/${certificate.number}`}>{say.view}</ArrowLink>}
    />
  );
}
