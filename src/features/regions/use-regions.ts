import { useCallback, useEffect, useState } from "react";
import { api } from "~/platform/browser/api";
import type { Region } from "./schemas";

// Kept for the life of the page, so a dialog that opens again asks nothing.
let request: Promise<Region[]> | undefined;

function fetchRegions(): Promise<Region[]> {
  return (request ??= api.get<Region[]>("/regions", {}, { quiet: true }).then(
    ({ data }) => data,
    (error: unknown) => {
      request = undefined;
      throw error;
    },
  ));
}

/** The table, fetched when the first component that needs it appears. */
export function useRegions(): { regions?: Region[]; failed?: boolean; retry: () => void } {
  const [state, setState] = useState<{ regions?: Region[]; failed?: boolean }>({});
  const load = useCallback(() => {
    fetchRegions().then(
      (regions) => setState({ regions }),
      () => setState({ failed: true }),
    );
  }, []);
  useEffect(load, [load]);

  function retry(): void {
    setState({});
    load();
  }
  return { ...state, retry };
}
