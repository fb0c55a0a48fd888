// What a server's process has used, as Linux counts it.

import { readdirSync, readFileSync } from "node:fs";

/** Processor time so far, over all its threads. It is exact while they sleep. */
export function processorMs(pid) {
  const tasks = `/proc/${pid}/task`;
  const ns = (thread) => parseInt(readFileSync(`${tasks}/${thread}/schedstat`, "utf8"));
  return readdirSync(tasks).reduce((sum, thread) => sum + ns(thread), 0) / 1e6;
}

export function residentMb(pid) {
  const [, kib] = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"));
  return (kib * 1024) / 1e6;
}
