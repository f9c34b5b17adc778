import { Button, Modal } from "antd";
import { useState, type ReactElement } from "react";
import { useNavigate } from "react-router";
import { api, ApiError } from "~/platform/browser/api";
import type { BatchResult } from "~/platform/http/decide-each";
import { useMessages } from "~/platform/i18n/language";
import { Block } from "~/ui/console/parts";
import { useCloseGuard } from "~/ui/console/use-leave-guard";
import { useSave } from "~/ui/console/use-save";
import { Notice } from "~/ui/text";
import { decisions, type Decision } from "../form-definition";
import type { ApplicationDetail, QueueItem } from "../schemas";
import { reviewMessages } from "./messages";
import { ReplyEditor } from "./reply-editor";

/** What a decision came to, with a line for each application that it could not be applied to. */
export interface Outcome {
  decided: number;
  refusals: string[];
}

interface DecisionProps {
  items: (QueueItem & Partial<Pick<ApplicationDetail, "followUp">>)[];
  onDecided: (outcome: Outcome) => void;
}

/** Small enough that a request ends well inside the client's time limit, on a slow disk too. */
const itemsPerRequest = 50;

async function decideAll(items: QueueItem[], decision: Decision, note: string): Promise<Outcome> {
  const outcome: Outcome = { decided: 0, refusals: [] };
  for (let start = 0; start < items.length; start += itemsPerRequest) {
    const part = items.slice(start, start + itemsPerRequest);
    const revisions = Object.fromEntries(part.map(({ id, revision }) => [id, revision]));
    const batch = { ids: Object.keys(revisions), revisions, from: part[0]?.status, decision, note };
    const { data } = await api.post<BatchResult>("/admin/applications/decisions", batch, { json: true });
    outcome.decided += data.decided;
    outcome.refusals.push(
      ...data.failed.map(({ id, msg }) => `${part.find((item) => item.id === id)?.name} - ${msg}`),
    );
  }
  return outcome;
}

function DecisionDialog({
  items,
  decision,
  onDecided,
  onClose,
}: DecisionProps & { decision: Decision; onClose: () => void }): ReactElement {
  const say = useMessages(reviewMessages);
  const navigate = useNavigate();
  const [reply, setReply] = useState("");
  const guard = useCloseGuard(() => reply.trim() !== "", onClose);
  const unexplained = decision === "request-changes" && !reply.trim();
  const decide = useSave(async () => {
    if (unexplained)
      throw new ApiError(200, say.replyNeeded, undefined, [{ field: "note", message: say.replyNeeded }]);
    const outcome = await decideAll(items, decision, reply);
    onClose();
    onDecided(outcome);
    // Only an application that is open has its follow-up, so a selection stays in the queue.
    const followUp = decision === "approve" && outcome.decided > 0 && items[0]?.followUp;
    if (followUp) await navigate(followUp.url);
  });
  const refusal = decide.error?.errors?.find(({ field }) => field === "note")?.message;
  const verb = say.decisions[decision];

  return (
    <Modal
      open
      title={
        items.length === 1 ? say.decideOne(verb, items[0]?.name ?? "") : say.decideMany(verb, items.length)
      }
      okText={say.confirm(verb)}
      okButtonProps={{ danger: decision === "reject" }}
      cancelText={say.cancel}
      confirmLoading={decide.busy}
      mask={{ closable: false }}
      onOk={() => decide.run()}
      onCancel={guard.close}
    >
      <ReplyEditor
        decision={decision}
        reply={reply}
        fault={refusal === say.replyNeeded && !unexplained ? undefined : refusal}
        onChange={setReply}
      />
      {decide.error && !refusal && (
        <Block>
          <Notice tone="error">{decide.error.msg}</Notice>
        </Block>
      )}
      {guard.prompt}
    </Modal>
  );
}

/** Approve, ask for changes or reject: the same for one application and for a selection. */
export function DecisionButtons(props: DecisionProps): ReactElement {
  const say = useMessages(reviewMessages);
  const [open, setOpen] = useState<Decision>();
  // While it waits for its applicant, an application can only be closed.
  const possible = props.items[0]?.status === "pending" ? decisions : (["reject"] as const);
  const amendable = props.items.some(({ uid }) => uid);
  const offered = possible.filter((decision) => amendable || decision !== "request-changes");
  return (
    <>
      {offered.map((decision) => (
        <Button
          key={decision}
          type={decision === "approve" ? "primary" : "default"}
          danger={decision === "reject"}
          onClick={() => setOpen(decision)}
        >
          {say.decisions[decision]}
        </Button>
      ))}
      {open && <DecisionDialog {...props} decision={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
