// Runs in a worker, under the policy of `serve-python.server.ts`, which appends the call of `serve`.
// It is served as written: a bundled worker would be an asset, with no policy of its own.

/** The policy closes the network. These are the other things that a worker shares with the site's pages. */
function dropSharedState() {
  for (const [owner, names] of [
    [
      self,
      ["indexedDB", "caches", "BroadcastChannel", "webkitRequestFileSystem", "webkitRequestFileSystemSync"],
    ],
    [navigator, ["storage", "storageBuckets", "locks"]],
  ]) {
    for (let holder = owner; holder; holder = Object.getPrototypeOf(holder)) {
      for (const name of names) delete holder[name];
    }
  }
}

async function start(folder, harness) {
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: folder });
  dropSharedState();
  return pyodide.runPython(harness, { globals: pyodide.toPy({}) });
}

export function serve(folder, harness) {
  const ready = start(folder, harness);
  // Each run answers on a port of its own, so Python's `js.postMessage` reaches nobody.
  self.onmessage = async ({ data: request, ports: [port] }) => {
    const announce = (type) => port.postMessage(JSON.stringify({ type }));
    const run = await ready.catch(() => undefined);
    if (!run) return announce("unavailable");
    announce("running");
    try {
      run(request, (event) => port.postMessage(event));
      announce("finished");
    } catch {
      announce("crashed");
    }
  };
}
