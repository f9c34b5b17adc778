let collector: string | null = null;
let accountId: string | null = null;

/** Nothing is sent until the operator's collector is set here. */
export function setCollector(url: string | null): void {
  collector = url;
}

export function track(event: string): void {
  // The path alone: a query may hold a one-time code.
  if (collector)
    navigator.sendBeacon(collector, JSON.stringify({ event, accountId, path: location.pathname }));
}

export function bindAccount(id: string): void {
  accountId = id;
  track("identify");
}
