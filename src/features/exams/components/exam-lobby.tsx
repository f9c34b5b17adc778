import type { ReactElement } from "react";
import { HeldCertificate, ReceiveForm } from "~/features/certificates/client";
import { api } from "~/platform/browser/api";
import { useMessages } from "~/platform/i18n/language";
import { Columns, Panel, Subsection } from "~/ui/layout";
import { examPath } from "../exam-calls";
import { recordMessages } from "../record-messages";
import type { Certification, ExamRecord } from "../schemas";
import { AttemptHistory, AttemptResult } from "./attempt-result";
import styles from "./exam-lobby.module.css";
import { ExamRules } from "./exam-rules";
import { StartPanel } from "./start-panel";

interface LobbyProps {
  certification: Certification;
  record: ExamRecord;
  start: () => Promise<void>;
  reload: () => void;
}

/** Before and after an attempt: the rules, the latest result, and the certificate. */
export function ExamLobby(props: LobbyProps): ReactElement {
  const say = useMessages(recordMessages);
  const { certification, record, reload } = props;
  const { attempts, certificate } = record;
  const latest = attempts[attempts.length - 1];
  async function receive(name: string): Promise<void> {
    await api.post(examPath(certification.slug, "certificate-receive"), { id: certification.id, name });
    reload();
    scrollTo(0, 0);
  }

  return (
    <>
      {certificate && (
        <div className={styles.certificate}>
          <Subsection title={say.certificate}>
            <HeldCertificate certificate={certificate} />
          </Subsection>
        </div>
      )}
      <Columns aside={<ExamRules exam={certification.exam} />}>
        {latest && <AttemptResult attempt={latest} best={record.maxScore} />}
        {record.passed && !certificate && (
          <Panel title={say.receive}>
            <ReceiveForm receive={receive} />
          </Panel>
        )}
        <StartPanel {...props} />
        {attempts.length > 1 && <AttemptHistory attempts={attempts} />}
      </Columns>
    </>
  );
}
