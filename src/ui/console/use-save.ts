import type { FormInstance } from "antd";
import { useEffect } from "react";
import { useAction, type Action } from "~/platform/browser/use-api";

const nameOf = (field: string): string => field.split(".")[0]!;
const isShown = (element: Element): boolean => element.getClientRects().length > 0;

/** In the top dialog, or else on the page. */
function findShown<Found extends HTMLElement>(selector: string): Found[] {
  const dialog = [...document.querySelectorAll("dialog, [role=dialog]")].filter(isShown).pop();
  return [...(dialog ?? document).querySelectorAll<Found>(selector)].filter(isShown);
}

export function focusFault(): void {
  requestAnimationFrame(() => {
    const [control] = findShown("[aria-invalid=true]");
    (control?.querySelector("input") ?? control)?.focus();
  });
}

/**
 * A form's write. It does not start while a control holds text that the form never got, such as half a date or a
 * mistyped number. A refusal goes beneath its field in `form`, or else to `error`, and the field takes the focus.
 */
export function useSave<Args extends unknown[]>(
  write: (...args: Args) => Promise<unknown>,
  form?: FormInstance,
): Action<Args> {
  const action = useAction(write);
  const { error } = action;
  useEffect(() => {
    if (!error) return;
    form?.setFields(
      (error.errors ?? []).map(({ field, message }) => ({ name: nameOf(field), errors: [message] })),
    );
    focusFault();
  }, [error, form]);

  function run(...args: Args): void {
    const unread = findShown<HTMLInputElement>("input").find(
      ({ validity }) => validity.badInput || validity.customError,
    );
    if (!unread) return action.run(...args);
    unread.checkValidity();
    unread.focus();
  }
  const placed = error?.errors?.some(({ field }) => form && nameOf(field) in form.getFieldsValue());
  return { ...action, run, error: placed ? undefined : error };
}
