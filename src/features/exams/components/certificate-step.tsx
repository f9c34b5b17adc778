import type { ReactElement } from "react";
import { useUserInfo } from "~/features/accounts/client";
import { HeldCertificate, ReceiveForm, type PublicCertificate } from "~/features/certificates/client";
import { api } from "~/platform/browser/api";
import { useMessages } from "~/platform/i18n/language";
import { Form } from "~/ui/form";
import { Panel, Subsection } from "~/ui/layout";
import { examPath } from "../exam-calls";
import { recordMessages } from "../record-messages";
import type { Certification } from "../schemas";
import styles from "./exam-lobby.module.css";

interface CertificateStepProps {
  certification: Certification;
  certificate: PublicCertificate | null;
  printedName: string | null;
  reload: () => void;
}

/** For someone who passed: the form that issues their certificate, and then the certificate. */
export function CertificateStep({
  certification,
  certificate,
  printedName,
  reload,
}: CertificateStepProps): ReactElement {
  const say = useMessages(recordMessages);
  const user = useUserInfo();
  async function receive(name: string): Promise<void> {
    await api.post(examPath(certification.slug, "certificate-receive"), { id: certification.id, name });
    reload();
    scrollTo(0, 0);
  }

  if (!certificate) {
    return (
      <Panel title={say.receive}>
        {printedName ? (
          <Form submitLabel={say.receive} onSubmit={() => receive(printedName)}>
            <p>{say.fixedName(printedName)}</p>
          </Form>
        ) : (
          <ReceiveForm savedName={user?.certificateName} receive={receive} />
        )}
      </Panel>
    );
  }
  return (
    <div className={styles.certificate} data-takes-focus>
      <Subsection title={say.certificate}>
        <HeldCertificate certificate={certificate} />
      </Subsection>
    </div>
  );
}
