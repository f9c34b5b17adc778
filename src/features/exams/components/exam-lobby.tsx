import type { ReactElement } from "react";
import { Columns } from "~/ui/layout";
import { lazyInBrowser } from "~/ui/lazy-in-browser";
import type { Certification, ExamRecord } from "../schemas";
import { AttemptHistory, AttemptResult } from "./attempt-result";
import { ExamRules } from "./exam-rules";
import { StartPanel } from "./start-panel";

const CertificateStep = lazyInBrowser(async () => (await import("./certificate-step")).CertificateStep);

interface LobbyProps {
  certification: Certification;
  record: ExamRecord;
  start: () => Promise<void>;
  reload: () => void;
}

/** Before and after an attempt: the rules, the latest result, and the certificate. */
export function ExamLobby(props: LobbyProps): ReactElement {
  const { certification, record, reload } = props;
  const { attempts, certificate } = record;
  const latest = attempts[attempts.length - 1];
  const certificateStep = (
    <CertificateStep certification={certification} certificate={certificate} reload={reload} />
  );

  return (
    <>
      {certificate && certificateStep}
      <Columns aside={<ExamRules exam={certification.exam} />}>
        {latest && <AttemptResult attempt={latest} best={record.maxScore} />}
        {record.passed && !certificate && certificateStep}
        <StartPanel {...props} />
        {attempts.length > 1 && <AttemptHistory attempts={attempts} />}
      </Columns>
    </>
  );
}
