// Fetching what the page shows.

import { useLayoutEffect, useState } from "preact/hooks";
import { fetchPatiently } from "../common/connection/requests";

const askedEarly = new Map<string, Promise<Response>>();

/** Asks for what a `useJson` is about to want, so that it travels together with the page's text. */
export const askEarly = (url: string) => askedEarly.set(url, fetchPatiently(url));

/** The last answer stays while the next loads, so that the page neither blinks nor loses focus. */
export function useJson<Data>(url: string) {
  const [result, setResult] = useState({ data: null as Data | null, failed: false, isGone: false });
  const [attempt, setAttempt] = useState(0);
  useLayoutEffect(() => {
    let wanted = true;
    const answer = askedEarly.get(url) ?? fetchPatiently(url);
    askedEarly.clear();
    answer
      .then((response) =>
        response.ok ? (response.json() as Promise<Data>) : Promise.reject(response),
      )
      .then(
        (data) => wanted && setResult({ data, failed: false, isGone: false }),
        ({ status }: Response) =>
          wanted && setResult({ data: null, failed: true, isGone: status === 404 }),
      );
    return () => {
      wanted = false;
    };
  }, [url, attempt]);
  return { ...result, reload: () => setAttempt(attempt + 1) };
}
