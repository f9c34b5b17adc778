import { useState, type ReactElement } from "react";
import { useSearchParams } from "react-router";
import { Columns } from "~/ui/layout";
import { lazyInBrowser } from "~/ui/lazy-in-browser";
import { Skeleton } from "~/ui/states";
import type { Certification, ExamRecord } from "../schemas";
import { AttemptHistory, AttemptResult } from "./attempt-result";
import styles from "./exam-lobby.module.css";
import { ExamRules } from "./exam-rules";
import { RenewalNotice } from "./renewal-notice";
import { StartPanel } from "./start-panel";

const CertificateStep = lazyInBrowser(async () => (await import("./certificate-step")).CertificateStep);
const JoinPanel = lazyInBrowser(
  async () => (await import("../sittings/join-panel")).JoinPanel,
  <Skeleton height={440} />,
);
const OfferPanel = lazyInBrowser(async () => (await import("../outages/offer-panel")).OfferPanel);
const SeatPanel = lazyInBrowser(
  async () => (await import("../sittings/seat-panel")).SeatPanel,
  <Skeleton height={240} />,
);

interface LobbyProps {
  certification: Certification;
  record: ExamRecord;
  start: () => Promise<void>;
  reload: () => void;
  justEnded: boolean;
}

/** Before and after an attempt: the rules, the latest result, and the certificate. */
export function ExamLobby(props: LobbyProps): ReactElement {
  const { certification, record, reload } = props;
  const { attempts, certificate, sitting, renewal, returnedTime } = record;
  const latest = attempts[attempts.length - 1];
  const linked = useSearchParams()[0].get("sitting");
  const [wanted, setWanted] = useState<boolean>();
  const joining =
    wanted ??
    (!!linked && linked !== sitting?.id && !record.attempts.some(({ sittingId }) => sittingId === linked));
  const mustJoin = record.obstacle === "sitting_required" && attempts.length === 0;
  const receivable = certificate ? renewal === "earned" : record.passed;
  const step = { certification, printedName: record.printedName, reload };
  const joinPanel = (
    <JoinPanel
      slug={certification.slug}
      onCancel={mustJoin ? undefined : () => setWanted(false)}
      onJoined={() => {
        setWanted(false);
        reload();
      }}
    />
  );

  return (
    <>
      {certificate && !renewal && (
        <div className={styles.held}>
          <CertificateStep {...step} certificate={certificate} />
        </div>
      )}
      <Columns aside={<ExamRules exam={certification.exam} seated={!!sitting} />}>
        <RenewalNotice record={record} />
        {latest?.timedOut && (
          <OfferPanel slug={certification.slug} attempt={latest} offer={returnedTime} reload={reload} />
        )}
        {latest && (
          <AttemptResult
            attempt={latest}
            best={record.maxScore}
            resumable={!!returnedTime}
            fresh={props.justEnded}
          />
        )}
        {receivable && <CertificateStep {...step} certificate={null} />}
        {sitting && <SeatPanel sitting={sitting} reload={reload} />}
        {/* Never both: an attempt started before joining would not count in the sitting's marks. */}
        {joining || mustJoin
          ? joinPanel
          : !returnedTime && <StartPanel {...props} join={() => setWanted(true)} />}
        {attempts.length > 1 && <AttemptHistory attempts={attempts} />}
      </Columns>
    </>
  );
}
