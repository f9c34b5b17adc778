export function examPath(slug: string, call: string): string {
  return `/business-api/engineer-cert/${slug}/${call}`;
}
