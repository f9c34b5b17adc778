import { Button, Checkbox, Drawer, Radio, Upload } from "antd";
import { useState, type ReactElement } from "react";
import { ApiError } from "~/platform/browser/api";
import { postFile } from "~/platform/browser/post-file";
import { useAction } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { toQuery } from "~/platform/to-query";
import { Secondary } from "~/ui/console/parts";
import { Skeleton } from "~/ui/states";
import { Notice } from "~/ui/text";
import { showToast } from "~/ui/toast";
import styles from "../console/bank.module.css";
import { bankMessages } from "../console/messages";
import { importMessages } from "./messages";
import { PreviewTable } from "./preview-table";
import type { ImportChoices, ImportPreview, ImportResult } from "./schemas";

interface ImportDrawerProps {
  slug: string;
  onImported: () => void;
  onClose: () => void;
}

type Request = ImportChoices & { file?: File };

export function ImportDrawer({ slug, onImported, onClose }: ImportDrawerProps): ReactElement {
  const say = useMessages(importMessages);
  const { cancel } = useMessages(bankMessages);
  const [request, setRequest] = useState<Request>({ mode: "add", skipUnsupported: false, fitDraw: false });
  const [preview, setPreview] = useState<ImportPreview>();
  const [overtaken, setOvertaken] = useState<string>();

  async function send<T>(
    call: string,
    { file, mode, skipUnsupported, fitDraw }: Request,
    token?: string | null,
  ): Promise<T> {
    // A browser refuses to read a chosen file once it has been saved again.
    await file!
      .slice(0, 1)
      .arrayBuffer()
      .catch(() => Promise.reject(new ApiError(200, say.unreadable)));
    const query = toQuery({
      mode,
      skipUnsupported: String(skipUnsupported),
      fitDraw: String(fitDraw),
      token,
    });
    return (await postFile<T>(`/admin/banks/${slug}/${call}?${query}`, file!, { quiet: true })).data;
  }
  const look = useAction(async (changes: Partial<Request>, because?: string) => {
    const next = { ...request, ...changes };
    setRequest(next);
    setPreview(undefined);
    setOvertaken(because);
    if (next.file) setPreview(await send<ImportPreview>("import-preview", next));
  });
  const apply = useAction(async () => {
    try {
      const { added, changed, removed } = await send<ImportResult>("import", request, preview?.token);
      showToast("success", say.done(added, changed, removed));
      onImported();
      onClose();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.reason === "import_changed") look.run({}, error.msg);
      else setOvertaken(error.msg);
    }
  });
  const busy = look.busy || apply.busy;
  const fault = look.error?.msg ?? overtaken;

  const verdict = ({ counts, refusal, token }: ImportPreview): ReactElement =>
    token ? (
      <Notice tone={counts.removed > 0 ? "warning" : "success"}>
        {say.ready(counts.added, counts.changed, counts.removed)}
      </Notice>
    ) : (
      <Notice tone="error">{refusal ?? say.faulty(counts.faulty)}</Notice>
    );

  return (
    <Drawer
      open
      size={860}
      title={say.title}
      mask={{ closable: !request.file }}
      onClose={onClose}
      footer={
        <div className={styles.row}>
          <Button type="primary" disabled={!preview?.token} loading={apply.busy} onClick={() => apply.run()}>
            {say.confirm}
          </Button>
          <Button onClick={onClose}>{cancel}</Button>
        </div>
      }
    >
      <div className={styles.stack}>
        <div>
          <div className={styles.row}>
            <Upload
              disabled={busy}
              showUploadList={false}
              beforeUpload={(file) => {
                look.run({ file, fitDraw: false });
                return false;
              }}
            >
              <Button type={request.file ? "default" : "primary"}>{say.choose}</Button>
            </Upload>
            <b className={styles.text}>{request.file?.name}</b>
            {(["xlsx", "csv"] as const).map((format) => (
              <Button
                key={format}
                type="link"
                href={`/proapi/admin/question-template?format=${format}`}
                download
              >
                {say.template(format.toUpperCase())}
              </Button>
            ))}
          </div>
          <Secondary>{say.formats}</Secondary>
        </div>
        <div>
          <Radio.Group
            aria-label={say.mode}
            disabled={busy}
            value={request.mode}
            options={Object.entries(say.modes).map(([value, label]) => ({ value, label }))}
            onChange={({ target }) => look.run({ mode: target.value as Request["mode"] })}
          />
          <Secondary>{say.modeHints[request.mode]}</Secondary>
        </div>
        <Checkbox
          disabled={busy}
          checked={request.skipUnsupported}
          onChange={({ target }) => look.run({ skipUnsupported: target.checked })}
        >
          {say.skip}
        </Checkbox>
        {fault && <Notice tone="error">{fault}</Notice>}
        {look.busy && <Skeleton height={240} />}
        {preview && verdict(preview)}
        {preview?.fittedDraw && (
          <div>
            <Checkbox
              disabled={busy}
              checked={request.fitDraw}
              onChange={({ target }) => look.run({ fitDraw: target.checked })}
            >
              {say.fitDraw(preview.fittedDraw)}
            </Checkbox>
            <Secondary>{say.fitDrawHint}</Secondary>
          </div>
        )}
        {preview && <PreviewTable preview={preview} />}
      </div>
    </Drawer>
  );
}
