const tickMs = 200;
const simulatedCeiling = 98;

export interface Transfer {
  /** From 0 to 100. */
  onProgress?: (percent: number) => void;
  signal?: AbortSignal;
}

export class PutError extends Error {
  readonly method = "PUT";

  constructor(
    readonly url: string,
    readonly status: number,
    readonly statusText: string,
    readonly response: string,
  ) {
    super(`cannot PUT ${url} ${status}`);
  }
}

export const aborted = (): Error => new DOMException("The upload was aborted.", "AbortError");

/** Creeps towards the ceiling until the browser reports real progress, if it ever does. */
function trackProgress(request: XMLHttpRequest, onProgress: (percent: number) => void): void {
  let percent = 0;
  const timer = setInterval(() => {
    percent += (simulatedCeiling - percent) / 20;
    onProgress(Math.round(percent));
  }, tickMs);
  request.addEventListener("loadend", () => clearInterval(timer));
  request.upload.addEventListener("progress", ({ lengthComputable, loaded, total }) => {
    if (!lengthComputable) return;
    clearInterval(timer);
    // The last step is the server's check.
    onProgress(Math.min(99, Math.floor((100 * loaded) / total)));
  });
}

/** By `XMLHttpRequest`, since `fetch` reports no upload progress. */
export function putFile(
  address: string,
  file: File,
  contentType: string,
  { onProgress, signal }: Transfer,
): Promise<void> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(aborted());
    const url = new URL(address);
    // The site may have been reached under another name than its public one, such as localhost.
    const target = url.searchParams.has("token") ? url.pathname + url.search : address;
    const request = new XMLHttpRequest();
    const abort = (): void => request.abort();
    signal?.addEventListener("abort", abort);
    if (onProgress) trackProgress(request, onProgress);
    request.addEventListener("loadend", () => {
      signal?.removeEventListener("abort", abort);
      const { status, statusText, responseText } = request;
      if (signal?.aborted) reject(aborted());
      else if (status >= 200 && status < 300) resolve();
      else reject(new PutError(url.origin + url.pathname, status, statusText, responseText));
    });
    request.open("PUT", target);
    request.setRequestHeader("Content-Type", contentType);
    request.setRequestHeader("x-amz-acl", url.searchParams.get("x-amz-acl") ?? "private");
    request.send(file);
  });
}
