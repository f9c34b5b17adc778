import { toQuery } from "~/platform/to-query";
import type { ListQuery } from "./schemas";

export type ListLink = (changes: Partial<ListQuery>) => string;

/** Links to the same list with some of its query changed. Any change but the page's goes back to page one. */
export function listLinks(path: string, query: ListQuery): ListLink {
  return (changes) => {
    const search = toQuery({ ...query, page: undefined, ...changes });
    return search ? `${path}?${search}` : path;
  };
}

export const noFilters = { tag: undefined, level: undefined, hours: undefined };

export function chosen<Value extends string>(values: readonly Value[], list = ""): Value[] {
  return values.filter((value) => list.split(",").includes(value));
}

export function toggled(values: readonly string[], list: string | undefined, value: string): string {
  const current = chosen(values, list);
  return values.filter((other) => current.includes(other) !== (other === value)).join(",");
}
