import { Checkbox, Switch } from "antd";
import type { ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { NumberInput } from "~/ui/console/number-input";
import { Block, Secondary } from "~/ui/console/parts";
import { holdables } from "../compliance";
import { settingLimits } from "../limits";
import { complianceMessages } from "./compliance-messages";
import { Field, TextField } from "./fields";
import type { TabProps } from "./settings-form";
import styles from "./settings.module.css";

export function ComplianceTab({ values, set, faultOf }: TabProps): ReactElement {
  const say = useMessages(complianceMessages);
  const toggle = (name: keyof typeof say.switches): ReactElement => (
    <label key={name} className={styles.section}>
      <span className={styles.grow}>
        <b>{say.switches[name][0]}</b>
        <Secondary>{say.switches[name][1]}</Secondary>
      </span>
      <Switch
        aria-label={say.switches[name][0]}
        checked={values[name]}
        onChange={(on) => set({ [name]: on })}
      />
    </label>
  );
  return (
    <>
      <Block>{say.lead}</Block>
      <Block title={say.filings}>
        <Secondary>{say.filingHint}</Secondary>
        <div>
          {(["icpNumber", "policeNumber"] as const).map((name) => (
            <TextField
              key={name}
              label={say[name]}
              fault={faultOf(name)}
              maxLength={settingLimits.url}
              value={values[name]}
              onChange={(number) => set({ [name]: number })}
            />
          ))}
        </div>
      </Block>
      <Block title={say.posting}>
        <div>{(["postingOff", "phoneToPost", "reportButton"] as const).map(toggle)}</div>
      </Block>
      <Block title={say.holding}>
        <Secondary>{say.holdingHint}</Secondary>
        <Checkbox.Group
          value={values.heldForReview}
          options={holdables.map((value) => ({ value, label: say.held[value] }))}
          onChange={(heldForReview) => set({ heldForReview })}
        />
      </Block>
      <Block title={say.keeping}>
        <div>{(["askToAcceptPolicies", "keepRecords"] as const).map(toggle)}</div>
        <div>
          <Field label={say.recordMonths} hint={say.recordMonthsHint} fault={faultOf("recordMonths")}>
            {(control) => (
              <NumberInput
                {...control}
                precision={0}
                required
                value={values.recordMonths}
                onChange={(months) => months !== null && set({ recordMonths: months })}
              />
            )}
          </Field>
          <Field
            label={say.attachmentDays}
            hint={say.attachmentDaysHint}
            fault={faultOf("rejectedAttachmentDays")}
          >
            {(control) => (
              <NumberInput
                {...control}
                precision={0}
                value={values.rejectedAttachmentDays}
                onChange={(rejectedAttachmentDays) => set({ rejectedAttachmentDays })}
              />
            )}
          </Field>
        </div>
      </Block>
    </>
  );
}
