// Every request that a page makes. Wi-Fi can swallow one without a word, so each has a deadline.

import type { Refusal } from "../generated/types";
import { assets } from "../page";
import { ownerKey } from "./owner";

const ANSWER_MS = 5000;
const FIRST_TRY_MS = 2000;
const BODY_MS = 10000;
const RETRY_MS = 300;
// Five knocks are out at most, since a browser has only six connections to one server.
const KNOCK_EVERY_MS = 500;
const KNOCK_MS = 2400;
const HIDDEN_KNOCK_EVERY_MS = 5000;

export const sleep = (ms: number): Promise<undefined> =>
  new Promise((resolve) => setTimeout(resolve, ms));

/**
 * As `fetch`, but the body has arrived too, or else it rejects in good time.
 * @param limitMs For the answer to begin.
 */
export async function fetchOnce(url: string, options?: RequestInit, limitMs = ANSWER_MS) {
  const request = new AbortController();
  let deadline = setTimeout(() => request.abort(), limitMs);
  try {
    const headers = new Headers(options?.headers);
    if (ownerKey) headers.set("Authorization", `Bearer ${ownerKey}`);
    const response = await fetch(url, { ...options, headers, signal: request.signal });
    clearTimeout(deadline);
    deadline = setTimeout(() => request.abort(), Math.max(limitMs, BODY_MS));
    await response.clone().arrayBuffer();
    return response;
  } finally {
    clearTimeout(deadline);
  }
}

/** For what is safe to ask twice. It asks until the server answers, whatever with. */
export async function fetchPatiently(url: string, options?: RequestInit) {
  // The limit grows, in case it is the server that is slow.
  for (let limitMs = FIRST_TRY_MS; ; limitMs += FIRST_TRY_MS) {
    const soonest = sleep(RETRY_MS);
    const response = await fetchOnce(url, options, limitMs).catch(() => null);
    if (response) return response;
    await soonest;
    await serverAnswers();
  }
}

/** Rejects if the server does not answer in good time, or answers with an error. */
export async function getJson<Answer>(url: string, limitMs?: number) {
  const response = await fetchOnce(url, {}, limitMs);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return (await response.json()) as Answer;
}

export function postJson<Answer>(url: string, body: object): Promise<Answer | Refusal> {
  const headers = { "Content-Type": "application/json" };
  return fetchOnce(url, { method: "POST", headers, body: JSON.stringify(body) })
    .then((response) => response.json() as Promise<Answer>)
    .catch(() => ({ ok: false, error: "offline" }));
}

/**
 * An <img> that fails or hangs never asks again, and a QR code would stay blank.
 * @returns Stops it.
 */
export function mendPictures() {
  let blank: HTMLImageElement[] = [];
  const timer = setInterval(() => {
    const before = blank;
    blank = Array.from(document.images).filter(
      (each) => each.src.startsWith("http") && !(each.complete && each.naturalWidth),
    );
    for (const picture of blank.filter((each) => before.includes(each))) {
      const address = new URL(picture.src);
      address.searchParams.set("again", String(Date.now()));
      picture.src = address.href;
    }
  }, FIRST_TRY_MS);
  return () => clearInterval(timer);
}

let knocking: Promise<number> | null = null;

/**
 * Resolves when the server next answers, to how many milliseconds that took. The knocks overlap,
 * because one that was lost may wait for seconds after the network is back.
 */
export function serverAnswers() {
  knocking ??= knockUntilAnswered().finally(() => (knocking = null));
  return knocking;
}

async function knockUntilAnswered() {
  let next = 0;
  const tookMs: number = await new Promise(function again(answered) {
    knock().then(answered, () => {});
    next = setTimeout(again, document.hidden ? HIDDEN_KNOCK_EVERY_MS : KNOCK_EVERY_MS, answered);
  });
  clearTimeout(next);
  return tookMs;
}

/** A page that stayed open while the server was upgraded also learns here to fetch the new one. */
async function knock() {
  const sentAt = performance.now();
  // A browser holds a request back while its cache awaits the same address.
  const response = await fetchOnce("health", { cache: "no-store" }, KNOCK_MS);
  if (!response.ok) throw new Error("Something else answered, such as a proxy.");
  const health = (await response.json()) as { assets: string };
  if (health.assets !== assets) location.reload();
  return performance.now() - sentAt;
}
