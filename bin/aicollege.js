#!/usr/bin/env node
// React chooses its production code by this, as it is first imported.
process.env.NODE_ENV = "production";
await import("../build/server/index.js");
