import { useLayoutEffect } from "react";

/**
 * A tab keeps the content policy of the page that it loaded, which lacks a host published since. Loading the lesson
 * itself brings today's policy, and so happens once at most.
 */
export function useFreshPolicy(videoUrl: string): void {
  useLayoutEffect(() => {
    function reload({ blockedURI }: SecurityPolicyViolationEvent): void {
      const loaded = performance.getEntriesByType("navigation")[0]?.name;
      const isVideo = blockedURI === "blob" || blockedURI.startsWith(new URL(videoUrl, location.href).origin);
      if (isVideo && loaded && new URL(loaded).pathname !== location.pathname) location.reload();
    }
    document.addEventListener("securitypolicyviolation", reload);
    return () => document.removeEventListener("securitypolicyviolation", reload);
  }, [videoUrl]);
}
