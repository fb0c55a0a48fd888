// Reads a list of views as JSON, and writes what a page shows at the instant that each arrives.

import { readFileSync } from "node:fs";

import { createStore } from "../../../static/common/store/store";

const views = JSON.parse(readFileSync(0, "utf8"));
const shown = views.map((view) => createStore(() => 0).take({ ...view, receivedAt: 0 }));
process.stdout.write(JSON.stringify(shown));
