import { Select } from "antd";
import type { ReactElement } from "react";
import { useQuery } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { stampToMinute } from "~/platform/i18n/stamps";
import { toQuery } from "~/platform/to-query";
import { BarChart } from "~/ui/console/bar-chart";
import { Secondary } from "~/ui/console/parts";
import { useAddressQuery } from "~/ui/console/use-address-query";
import { Subsection } from "~/ui/layout";
import { EmptyState, Loaded } from "~/ui/states";
import type { Funnel, RegistrationDay } from "../schemas";
import { overviewMessages } from "./messages";
import styles from "./overview.module.css";

const periods = [7, 30, 90, 365];

export function RegistrationChart(): ReactElement {
  const say = useMessages(overviewMessages);
  const address = useAddressQuery();
  const days = periods.find((days) => String(days) === address.values.days) ?? 30;
  const query = useQuery<RegistrationDay[]>(`/admin/statistics/registrations?days=${days}`);
  const choice = (
    <Select
      aria-label={say.period}
      popupMatchSelectWidth={false}
      value={days}
      options={periods.map((value) => ({ value, label: say.days(value) }))}
      onChange={(days) => address.change({ days })}
    />
  );
  return (
    <Subsection title={say.registrations} action={choice}>
      <Loaded query={query} height={220}>
        {(counts) => {
          const total = counts.reduce((sum, { count }) => sum + count, 0);
          if (total === 0) return <EmptyState title={say.noRegistrations} />;
          return (
            <div className={styles.chart}>
              <BarChart
                columns
                label={say.registrations}
                bars={counts.map(({ day, count }) => ({ label: day.slice(5), value: count }))}
              />
              <Secondary>{say.registered(total)}</Secondary>
            </div>
          );
        }}
      </Loaded>
    </Subsection>
  );
}

function Steps({ steps, countedAt }: Funnel): ReactElement {
  const say = useMessages(overviewMessages);
  const first = steps[0]?.people ?? 0;
  if (!steps.some(({ step, people }) => step === "signedUp" && people > 0))
    return <EmptyState title={say.noSignUps} reason={say.noSignUpsReason} />;
  const bars = steps.map(({ step, people }) => ({
    label: say.steps[step],
    value: people,
    text: `${people} (${Math.round((100 * people) / first)}%)`,
  }));
  return (
    <div className={styles.chart}>
      <BarChart label={say.funnel} bars={bars} />
      <Secondary>{say.funnelNote(stampToMinute(countedAt))}</Secondary>
    </div>
  );
}

export function FunnelChart(): ReactElement {
  const say = useMessages(overviewMessages);
  const address = useAddressQuery();
  const { offering } = address.values;
  const query = useQuery<Funnel>(`/admin/statistics/funnel?${toQuery({ offering })}`);
  const offerings = query.data?.offerings.map(({ id, title }) => ({ value: id, label: title }));
  const choice = (
    <Select
      aria-label={say.offering}
      showSearch={{ optionFilterProp: "label" }}
      popupMatchSelectWidth={280}
      style={{ width: 160 }}
      value={offerings && (offering ?? "")}
      options={[{ value: "", label: say.everything }, ...(offerings ?? [])]}
      onChange={(offering) => address.change({ offering })}
    />
  );
  return (
    <Subsection title={say.funnel} action={choice}>
      <Loaded query={query} height={360}>
        {(funnel) => <Steps {...funnel} />}
      </Loaded>
    </Subsection>
  );
}
