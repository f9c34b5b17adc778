import { Button, Checkbox } from "antd";
import type { ReactElement } from "react";
import { SaveBar, useEditing, type Describe } from "~/features/authoring/client";
import { ReferralLink } from "~/features/referrals/client";
import { api } from "~/platform/browser/api";
import { useAction, useQuery } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { TextButton } from "~/ui/button";
import { ConfirmedCall } from "~/ui/console/confirmed-call";
import { Secondary } from "~/ui/console/parts";
import { Icon } from "~/ui/icon";
import { Actions, Panel, Stack } from "~/ui/layout";
import { Loaded } from "~/ui/states";
import { showToast } from "~/ui/toast";
import { builtInSlug, campaignPath } from "../campaign";
import type { CampaignDetail, Draft } from "../schemas";
import { DraftFields } from "./draft-fields";
import styles from "./editor.module.css";
import { consoleMessages } from "./messages";
import { StateTags } from "./state-tags";

interface EditorProps {
  campaign: CampaignDetail;
  reload: () => void;
  onClose: () => void;
}

function Publishing({ campaign, saved, reload, onClose }: EditorProps & { saved: boolean }): ReactElement {
  const say = useMessages(consoleMessages);
  const { id, slug, state, running, draft } = campaign;
  const path = `/admin/campaigns/${id}`;
  const publish = useAction(async () => {
    await api.post(`${path}/publish`, { revision: draft.revision }, { json: true });
    showToast("success", say.published);
    reload();
  });
  const run = useAction((running: boolean) =>
    api.post(`${path}/running`, { running }, { json: true }).then(reload),
  );
  return (
    <Actions>
      <Button
        type="primary"
        disabled={!saved || state === "published"}
        loading={publish.busy}
        onClick={() => publish.run()}
      >
        {say.publish}
      </Button>
      <Button disabled={!saved} href={`${campaignPath(slug)}/preview`} target="_blank">
        {say.preview}
      </Button>
      {state !== "draft" && (
        <>
          <Button href={campaignPath(slug)} target="_blank">
            {say.view}
          </Button>
          <Checkbox checked={running} onChange={({ target }) => run.run(target.checked)}>
            {say.runningHint}
          </Checkbox>
        </>
      )}
      {slug !== builtInSlug &&
        (state === "draft" ? (
          <ConfirmedCall
            label={say.remove}
            question={say.removeQuestion}
            call={`${path}/delete`}
            onDone={onClose}
          />
        ) : (
          <ConfirmedCall
            label={say.withdraw}
            question={say.withdrawQuestion}
            call={`${path}/withdraw`}
            onDone={reload}
          />
        ))}
      {!saved && <Secondary>{say.saveFirst}</Secondary>}
    </Actions>
  );
}

function Editor(props: EditorProps): ReactElement {
  const { campaign, reload } = props;
  const say = useMessages(consoleMessages);
  const path = `/admin/campaigns/${campaign.id}`;
  const editing = useEditing<Draft>({
    id: campaign.id,
    savePath: `${path}/draft`,
    loaded: campaign.draft,
    labels: say.fields,
    readLatest: async () => (await api.get<CampaignDetail>(path)).data.draft,
    onSaved: reload,
  });
  const describe: Describe<Draft> = ({ zh, en, form, wide }) => ({
    fields: [
      ...[zh, en].flatMap((text) =>
        (["title", "motto", "lead", "action"] as const).map((name): [string, string] => [
          say.fields[name],
          text[name],
        ]),
      ),
      [say.form, campaign.forms.find(({ value }) => value === form)?.label],
      [say.wide, wide],
    ],
    body: `${zh.markdown}\n\n${en.markdown}`,
  });

  return (
    <Stack>
      <Actions>
        <h2 className={styles.title}>{campaign.title}</h2>
        <StateTags {...campaign} />
      </Actions>
      <Publishing {...props} saved={editing.status === "saved"} />
      <div>
        <DraftFields editing={editing} forms={campaign.forms} />
        <SaveBar editing={editing} describe={describe} />
      </div>
      <Panel title={say.referral}>
        <ReferralLink referralUrl={campaign.referralUrl} referrals={campaign.referrals} />
      </Panel>
    </Stack>
  );
}

export function CampaignEditor({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const say = useMessages(consoleMessages);
  const query = useQuery<CampaignDetail>(`/admin/campaigns/${encodeURIComponent(id)}`);
  return (
    <Stack>
      <Actions>
        <TextButton onClick={onClose}>
          <Icon name="left" />
          {say.all}
        </TextButton>
      </Actions>
      <Loaded query={query} height={480}>
        {(campaign) => <Editor campaign={campaign} reload={query.reload} onClose={onClose} />}
      </Loaded>
    </Stack>
  );
}
