import { Select } from "antd";
import type { ReactElement } from "react";
import { api } from "~/platform/browser/api";
import { useAction } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { showToast } from "~/ui/toast";
import type { Reviewer } from "../schemas";
import { reviewMessages } from "./messages";

interface AssignSelectProps {
  ids: string[];
  reviewers: Reviewer[];
  current?: Reviewer | null;
  onAssigned: () => void;
}

export function AssignSelect({ ids, reviewers, current, onAssigned }: AssignSelectProps): ReactElement {
  const say = useMessages(reviewMessages);
  const assign = useAction(async (id: string) => {
    await api.post(
      "/admin/applications/assign",
      { ids, reviewerId: id === "none" ? null : id },
      { json: true },
    );
    showToast("success", say.assigned);
    onAssigned();
  });
  return (
    <Select
      aria-label={say.assign}
      placeholder={say.assign}
      style={{ minWidth: 150 }}
      labelRender={() => current?.nickname}
      value={current?.id ?? null}
      options={[
        ...reviewers.map(({ id, nickname }) => ({ value: id, label: nickname })),
        { value: "none", label: say.unassigned },
      ]}
      onChange={(id: string) => assign.run(id)}
    />
  );
}
