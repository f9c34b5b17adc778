import { useState, type ComponentType, type ReactElement } from "react";
import { useRevalidator } from "react-router";
import { api, type ApiError } from "~/platform/browser/api";
import { useMessages } from "~/platform/i18n/language";
import { useSave } from "~/ui/console/use-save";
import { showToast } from "~/ui/toast";
import type { Settings } from "../schemas";
import { consoleMessages } from "./messages";
import { SavedForm } from "./saved-form";

export interface TabProps {
  values: Settings;
  /** Give a function for a change that arrives late, such as an upload's. */
  set: (changes: Partial<Settings> | ((values: Settings) => Partial<Settings>)) => void;
  /** What the server had against a field, such as `friendlyLinks.2.url`. */
  faultOf: (field: string) => string | undefined;
}

interface SettingsFormProps {
  saved: Settings;
  onSaved: (settings: Settings) => void;
  Fields: ComponentType<TabProps>;
}

/** One tab. It sends only what was changed, with what that was before, so another's change is never lost unseen. */
export function SettingsForm({ saved, onSaved, Fields }: SettingsFormProps): ReactElement {
  const say = useMessages(consoleMessages);
  const { revalidate } = useRevalidator();
  const [draft, setDraft] = useState<Partial<Settings>>({});
  const [refusal, setRefusal] = useState<ApiError>();
  const values = { ...saved, ...draft };
  const changed = (Object.keys(draft) as (keyof Settings)[]).filter(
    (name) => JSON.stringify(draft[name]) !== JSON.stringify(saved[name]),
  );
  const changedOf = (settings: Settings): object =>
    Object.fromEntries(changed.map((name) => [name, settings[name]]));

  function discard(): void {
    setDraft({});
    setRefusal(undefined);
  }

  const save = useSave(async () => {
    const body = { ...changedOf(values), basedOn: changedOf(saved) };
    const { data } = await api
      .post<Settings>("/admin/settings", body, { json: true, quiet: true })
      .catch(async (error: ApiError) => {
        if (error.reason === "settings_changed") onSaved((await api.get<Settings>("/admin/settings")).data);
        setRefusal(error);
        throw error;
      });
    onSaved(data);
    // What was typed while the call was away stays.
    setDraft((latest) => (latest === draft ? {} : latest));
    setRefusal(undefined);
    showToast("success", say.saved);
    await revalidate();
  });

  return (
    <SavedForm
      unsaved={changed.length > 0}
      busy={save.busy}
      refusal={refusal}
      onSave={save.run}
      onDiscard={discard}
    >
      <Fields
        values={values}
        set={(changes) =>
          setDraft((earlier) => ({
            ...earlier,
            ...(typeof changes === "function" ? changes({ ...saved, ...earlier }) : changes),
          }))
        }
        faultOf={(field) => refusal?.errors?.find((fault) => fault.field === field)?.message}
      />
    </SavedForm>
  );
}
