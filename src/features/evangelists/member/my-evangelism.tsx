import type { ReactElement } from "react";
import { ApplicationStatus, type OwnApplication } from "~/features/applications/client";
import { useMessages } from "~/platform/i18n/language";
import { ArrowLink, ButtonLink } from "~/ui/button";
import { Columns, Panel, Subsection } from "~/ui/layout";
import { EmptyState } from "~/ui/states";
import { evangelistForm } from "../evangelist-form";
import type { Membership } from "../schemas";
import { ContributionsPanel, ListingPanel, ReferralPanel } from "./member-panels";
import { memberMessages } from "./messages";
import { BenefitList, TermDetails } from "./records";

function MembershipSection({ membership }: { membership: Membership }): ReactElement {
  const say = useMessages(memberMessages);
  const aside = (
    <>
      <Panel title={say.term}>
        <TermDetails member={membership} />
        <ArrowLink to={`/certificate/${membership.certificateNumber}`}>{say.certificate}</ArrowLink>
      </Panel>
      <ListingPanel membership={membership} />
    </>
  );
  return (
    <Subsection title={say.membership}>
      <Columns aside={aside}>
        <ReferralPanel membership={membership} />
        <ContributionsPanel membership={membership} />
        <Panel title={say.benefits}>
          <BenefitList benefits={membership.benefits} />
        </Panel>
      </Columns>
    </Subsection>
  );
}

/** A person's application and, once it is approved, their life as an evangelist. */
export function MyEvangelism({
  application,
  membership,
}: {
  application: OwnApplication | null;
  membership: Membership | null;
}): ReactElement {
  const say = useMessages(memberMessages);
  if (!application) {
    return (
      <EmptyState title={say.none} reason={say.noneReason}>
        <ButtonLink to="/evangelist?isShow=1" tone="primary">
          {say.apply}
        </ButtonLink>
      </EmptyState>
    );
  }
  return (
    <>
      {membership && <MembershipSection membership={membership} />}
      <Subsection title={say.application}>
        <ApplicationStatus definition={evangelistForm} application={application} />
      </Subsection>
    </>
  );
}
