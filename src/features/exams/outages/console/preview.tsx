import type { ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { Block, Secondary } from "~/ui/console/parts";
import { Table } from "~/ui/console/table";
import { Facts } from "~/ui/text";
import type { Exclusion, GiveBackReport } from "../schemas";
import { outageMessages } from "./messages";

export function Preview({ report }: { report: GiveBackReport }): ReactElement {
  const say = useMessages(outageMessages);
  const given = (["extended", "reopened"] as const).filter((kind) => report[kind].attempts > 0);
  const left = (Object.entries(report.leftAlone) as [Exclusion, number][]).filter(([, count]) => count > 0);
  return (
    <Block title={say.preview}>
      {given.length + left.length === 0 && <p>{say.nobody}</p>}
      {given.map((kind) => {
        const { attempts, leastMinutes, mostMinutes } = report[kind];
        return <p key={kind}>{say[kind](attempts, say.minutes(leastMinutes, mostMinutes))}</p>;
      })}
      {left.length > 0 && (
        <>
          <p>
            {say.leftAlone(left.reduce((sum, [, count]) => sum + count, 0))}{" "}
            <Facts items={left.map(([why, count]) => `${say.why[why]} ${count}`)} />
          </p>
          <Table<GiveBackReport["listed"][number]>
            rowKey="id"
            size="small"
            dataSource={report.listed}
            pagination={{ pageSize: 5, hideOnSinglePage: true, showSizeChanger: false, simple: true }}
            columns={[
              {
                title: say.candidate,
                render: (_, { name, account, exam }) => (
                  <>
                    <Facts items={[name, account]} />
                    <Secondary>{exam}</Secondary>
                  </>
                ),
              },
              { title: say.reason, width: 120, render: (_, { why }) => say.why[why] },
            ]}
          />
        </>
      )}
    </Block>
  );
}
