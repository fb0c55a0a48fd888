// Fetches rest.ts once, in the background, so that no reveal, sheet or ending waits for it.

import { fetchPatiently, sleep } from "../common/connection/requests";
import { assets, laterFiles } from "../common/page";
import { addText } from "../common/text/i18n";
import { openSheet, type SheetView } from "./parts/sheet";

type Rest = typeof import("./rest");

const RETRY_MS = 2000;

/** Null until its script, styles and text have all arrived. The page is then drawn again. */
export let rest: Rest | null = null;

let arrived: (all: Rest) => void;
const arrival = new Promise<Rest>((resolve) => (arrived = resolve));

/** A tap that comes before the rest has arrived opens its sheet when it does. */
export const openLateSheet = async (pick: (all: Rest) => SheetView) =>
  openSheet(pick(await arrival));

export async function fetchRest(load: () => Promise<Rest>) {
  await Promise.all([addText(["setup", "show", "commentary"]), ...laterFiles.map(intoCache)]);
  arrived((rest = await load()));
  document.body.dataset.later = "";
}

/** An import() has no deadline, and a browser never tries a failed one again. A fetch has both. */
async function intoCache(file: string) {
  while (!(await fetchPatiently(assets + file)).ok) await sleep(RETRY_MS);
}
