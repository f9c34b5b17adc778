import { useEffect, useRef, useState } from "react";
import { useUserInfo } from "~/features/accounts/client";
import { api, type ApiError } from "~/platform/browser/api";
import { readLocal, writeLocal } from "~/platform/browser/local-store";
import { useSave } from "~/ui/console/use-save";
import type { Version } from "../../schemas";
import { keysOf, labelFaults, type Labels } from "./label-faults";

export interface Editing<Form> {
  form: Form;
  change: (changes: Partial<Form>) => void;
  /** `unkept`: the browser's storage is full or off. */
  status: "saved" | "unsaved" | "recovered" | "unkept";
  save: () => void;
  saving: boolean;
  error?: ApiError;
  errorOf: (field: string) => string | undefined;
  discard: () => void;
  /** What someone else has saved meanwhile. */
  theirs?: Form;
  resolve: (choice: "mine" | "theirs" | "later") => void;
}

interface Subject<Form> {
  id: string;
  /** Takes a `Version`, and answers with the next. */
  savePath: string;
  loaded: Version<Form>;
  labels: Labels;
  readLatest: () => Promise<Version<Form>>;
  onSaved: (form: Form) => void;
}

interface State<Form> {
  saved: Version<Form>;
  draft: Version<Form>;
  status: Editing<Form>["status"];
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The account's id stays in the key even if its login expires meanwhile. */
function useDraftKey(): (id: string) => string {
  const [uid] = useState(useUserInfo()?.uid);
  return (id) => `authoring:${uid}:${id}`;
}

export function useHasDraft(): (id: string) => boolean {
  const keyOf = useDraftKey();
  return (id) => readLocal(keyOf(id)) !== undefined;
}

/** A form whose every change is kept in the browser, with the revision that it started from, until it is saved. */
export function useEditing<Form>({
  id,
  savePath,
  loaded,
  labels,
  readLatest,
  onSaved,
}: Subject<Form>): Editing<Form> {
  const key = useDraftKey()(id);
  const [state, setState] = useState<State<Form>>(() => {
    const kept = readLocal<Version<Form>>(key);
    const recovered = kept && !same(kept.form, loaded.form);
    if (!recovered) writeLocal(key, undefined);
    return {
      saved: loaded,
      draft: recovered ? kept : loaded,
      status: recovered ? "recovered" : "saved",
    };
  });
  const [theirs, setTheirs] = useState<Version<Form>>();
  // Uploads and saves end later, and must build on what has been typed since.
  const latest = useRef(state);

  function show(draft: Version<Form>, saved = latest.current.saved): void {
    const clean = same(draft.form, saved.form);
    if (!clean) writeLocal(key, draft);
    // Another tab's draft is not this one's to remove.
    else if (same(readLocal(key), latest.current.draft)) writeLocal(key, undefined);
    const status = clean ? "saved" : same(readLocal(key), draft) ? "unsaved" : "unkept";
    setState((latest.current = { saved, draft: clean ? saved : draft, status }));
  }

  const saving = useSave(async (revision: string) => {
    const { form } = latest.current.draft;
    let saved: Version<Form>;
    try {
      saved = (await api.post<Version<Form>>(savePath, { revision, form }, { json: true, quiet: true })).data;
    } catch (error) {
      if ((error as ApiError).reason !== "edit_conflict") throw error;
      saved = await readLatest();
      // They are the same when an earlier save arrived and its reply did not.
      if (!same(saved.form, form)) return setTheirs(saved);
    }
    const typed = latest.current.draft.form;
    show(typed === form ? saved : { ...saved, form: typed }, saved);
    onSaved(saved.form);
  });

  useEffect(() => {
    if (state.status !== "unkept") return undefined;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [state.status]);

  const error = state.status === "saved" ? undefined : saving.error && labelFaults(saving.error, labels);
  return {
    form: state.draft.form,
    change: (changes) =>
      show({ ...latest.current.draft, form: { ...latest.current.draft.form, ...changes } }),
    status: state.status,
    save: () => saving.run(latest.current.draft.revision),
    saving: saving.busy,
    error,
    errorOf: (name) => error?.errors?.find(({ field }) => keysOf(field).includes(name))?.message,
    discard: () => show(latest.current.saved),
    theirs: theirs?.form,
    resolve(choice) {
      setTheirs(undefined);
      if (!theirs || choice === "later") return;
      if (choice === "mine") return saving.run(theirs.revision);
      show(theirs, theirs);
      onSaved(theirs.form);
    },
  };
}
