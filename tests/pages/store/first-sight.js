// Reads a list of views as JSON, and writes what a page shows at the instant that each arrives.

import { readFileSync } from "node:fs";

import { runnerImport } from "vite";

const { createStore } = (await runnerImport("/static/common/store/store.ts")).module;

const views = JSON.parse(readFileSync(0, "utf8"));
const shown = views.map((view) => createStore(() => 0).take({ ...view, receivedAt: 0 }));
process.stdout.write(JSON.stringify(shown));
