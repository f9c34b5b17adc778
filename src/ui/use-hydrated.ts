import { useSyncExternalStore } from "react";
import { useLocation } from "react-router";

const never = (): (() => void) => () => {};

export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}

/** The page's whole address, or null in the server's HTML, which is shared by addresses that differ in their query. */
export function useAddress(): string | null {
  const { pathname, search, hash } = useLocation();
  return useHydrated() ? location.origin + pathname + search + hash : null;
}
