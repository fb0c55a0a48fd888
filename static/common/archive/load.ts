// A page's JSON, with a way to ask again.

import { fetchPatiently } from "../link/fetching";
import { useEffect, useState } from "preact/hooks";

/** The last answer stays while the next loads, so that the page neither blinks nor loses focus. */
export function useJson(
  url: string,
  options?: RequestInit,
): { data: unknown; failed: boolean; isGone: boolean; reload: () => void } {
  const [result, setResult] = useState({ data: null, failed: false, isGone: false });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    fetchPatiently(url, options)
      .then((response) => (response.ok ? response.json() : Promise.reject(response)))
      .then(
        (data) => wanted && setResult({ data, failed: false, isGone: false }),
        ({ status }) => wanted && setResult({ data: null, failed: true, isGone: status === 404 }),
      );
    return () => {
      wanted = false;
    };
  }, [url, attempt]);
  return { ...result, reload: () => setAttempt(attempt + 1) };
}
