import { ApiError } from "~/platform/browser/api";

/** A form's words, in which a field's label has the name of its key. */
export type Labels = Record<string, unknown>;

/** The keys in a path such as `form.exam.cooldownSeconds`, without the unit that the call adds. */
export function keysOf(path: string): string[] {
  return path.split(".").map((key) => key.replace(/(Fen|Seconds|Months)$/, ""));
}

// A key begins its message, follows "valid for", or is a path of the call.
const namedKey = /(^|valid for |(?=form\.))([a-z]\w*(?:\.\w+)*)/;

/** The server checks a form as it would a pack's file, and names keys that the form does not show. */
export function labelFaults({ code, msg, reason, errors }: ApiError, labels: Labels): ApiError {
  const reword = (message: string): string =>
    message.replace(namedKey, (whole, lead: string, path: string) => {
      const label = keysOf(path)
        .reverse()
        .map((key) => labels[key])
        .find((word) => typeof word === "string");
      return label ? `${lead}“${label}”` : whole;
    });
  const faults = errors?.map(({ field, message }) => ({ field, message: reword(message) }));
  return new ApiError(code, reword(msg), reason, faults);
}
