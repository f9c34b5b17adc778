import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { putFile } from "./put-file";

let request;

beforeEach(() => {
  vi.useFakeTimers();
  const stubs = { open: vi.fn(), setRequestHeader: vi.fn(), send: vi.fn() };
  request = Object.assign(new EventTarget(), stubs, { upload: new EventTarget() });
  vi.stubGlobal("XMLHttpRequest", function () {
    return request;
  });
});

afterEach(() => vi.useRealTimers().unstubAllGlobals());

const send = (transfer) =>
  putFile(
    "https://store.example/a.pdf?x-amz-acl=private",
    new File(["a"], "a.pdf"),
    "application/pdf",
    transfer,
  );

test("progress is simulated every 200 ms up to 98, until the real one is known", () => {
  const seen = [];
  void send({ onProgress: (percent) => seen.push(percent) });
  vi.advanceTimersByTime(60_000);
  expect([seen.length, Math.max(...seen)]).toEqual([300, 98]);
  request.upload.dispatchEvent(
    Object.assign(new Event("progress"), { lengthComputable: true, loaded: 1, total: 2 }),
  );
  vi.advanceTimersByTime(1000);
  expect(seen.slice(300)).toEqual([50]);
});

test("a status outside 200 to 299 fails with the method and the address, less its signature", async () => {
  const sent = send({});
  Object.assign(request, { status: 403 }).dispatchEvent(new Event("loadend"));
  await expect(sent).rejects.toMatchObject({
    message: "cannot PUT https://store.example/a.pdf 403",
    status: 403,
  });
});
