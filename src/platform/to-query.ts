/** The query string of the values that are given; empty ones are left out. */
export function toQuery(values: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(values).filter(([, value]) => value);
  return new URLSearchParams(given as [string, string][]).toString();
}
