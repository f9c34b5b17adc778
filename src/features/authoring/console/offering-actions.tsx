import { Button } from "antd";
import { useState, type ReactElement } from "react";
import { useUserInfo } from "~/features/accounts/client";
import { api } from "~/platform/browser/api";
import { useAction } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { can } from "~/platform/permissions";
import { Popconfirm } from "~/ui/console/popconfirm";
import { Link } from "~/ui/link";
import { Notice } from "~/ui/text";
import { showToast } from "~/ui/toast";
import type { ContentDetail } from "../schemas";
import styles from "./authoring.module.css";
import { useHasDraft } from "./editing/use-editing";
import { consoleMessages } from "./messages";

interface ActionsProps {
  offering: ContentDetail;
  reload: () => void;
  onDeleted: () => void;
}

export function OfferingActions({ offering, reload, onDeleted }: ActionsProps): ReactElement {
  const say = useMessages(consoleMessages);
  const user = useUserInfo();
  const hasDraft = useHasDraft();
  const [question, setQuestion] = useState({ open: false, text: "" });
  const { id, slug, kind, state } = offering;
  const action = useAction(async (verb: "publish" | "retire" | "delete") => {
    await api.post(`/admin/content/${id}/${verb}`, {}, { json: true, quiet: true });
    showToast("success", { publish: say.published, retire: say.retired, delete: say.deleted }[verb]);
    (verb === "delete" ? onDeleted : reload)();
  });
  const confirmed = (verb: "retire" | "delete"): ReactElement => (
    <Popconfirm
      title={say[`${verb}Question`]}
      okText={say[verb]}
      cancelText={say.cancel}
      okButtonProps={{ danger: true }}
      styles={{ root: { maxWidth: 340 } }}
      onConfirm={() => action.run(verb)}
    >
      <Button danger={verb === "delete"}>{say[verb]}</Button>
    </Popconfirm>
  );
  const publishOrAsk = useAction(async () => {
    // Both are read at the press: the page's outline lags behind a save, and typing does not redraw these buttons.
    const { outline } = (await api.get<ContentDetail>(`/admin/content/${id}`)).data;
    const unsaved = [offering, ...outline].some((one) => hasDraft(one.id));
    const shown = outline.filter(({ removed, unwritten }) => !removed && !unwritten);
    const blanks = shown.filter(({ blank }) => blank).length;
    // The server refuses a course without chapters, and a certification needs none.
    const doubt =
      blanks > 0 ? say.blankQuestion(blanks) : kind === "camp" && shown.length === 0 && say.emptyQuestion;
    const text = unsaved ? say.unsavedHint : doubt;
    if (text) setQuestion({ open: true, text });
    else action.run("publish");
  });

  return (
    <>
      <div className={styles.actions}>
        {kind === "certification" && (
          <Link to={`/admin/questions?exam=${slug}`}>{say.bank(offering.questions)}</Link>
        )}
        {kind === "camp" && state !== "draft" && can(user, "camps.manage") && (
          <Link to={`/admin/camps?camp=${slug}`}>{say.classes}</Link>
        )}
        <Button href={offering.url} target="_blank">
          {state === "draft" ? say.preview : say.view}
        </Button>
        <Button href={`/proapi/admin/content/${id}/export`} download>
          {say.export}
        </Button>
        {offering.learners === 0 && confirmed("delete")}
        {state === "published" ? (
          confirmed("retire")
        ) : (
          <Popconfirm
            open={question.open}
            onOpenChange={(open) => open || setQuestion({ ...question, open })}
            title={question.text}
            okText={say.publishAnyway}
            cancelText={say.cancel}
            placement="bottomRight"
            styles={{ root: { maxWidth: 300 } }}
            onConfirm={() => action.run("publish")}
          >
            <Button
              type="primary"
              loading={action.busy || publishOrAsk.busy}
              onClick={() => publishOrAsk.run()}
            >
              {state === "draft" ? say.publish : say.republish}
            </Button>
          </Popconfirm>
        )}
      </div>
      {action.error && (
        <div className={styles.whole}>
          <Notice tone="error">{action.error.msg}</Notice>
        </div>
      )}
    </>
  );
}
