// Components that are fetched when first shown, with their styles and text, to keep a page light.

import { fetchPatiently } from "../connection/requests";
import { assets } from "../page";
import { addText, t } from "../text/i18n";
import { useLayoutEffect, useState } from "preact/hooks";

const stylesheets: Map<string, Promise<unknown>> = new Map();

/**
 * A stand-in for a component, which draws its `fallback` prop until the real one has arrived.
 * Its `preload()` fetches ahead of need.
 *
 *     const Podium = lazy(() => import("./podium").then((module) => module.Podium), {
 *       styles: ["common/match/match.css"],
 *       text: ["match"],
 *     });
 * Paths under static/, and catalogues.
 */
export function lazy(
  fetchComponent: () => Promise<Function>,
  { styles = [], text = [] }: { styles?: string[]; text?: string[] } = {},
) {
  let Component: Function | null = null;

  /** Resolves to whether it all arrived. */
  const preload = () =>
    Promise.all([fetchComponent(), addText(text), ...styles.map(addStylesheet)]).then(
      ([fetched]) => {
        Component = fetched;
        return true;
      },
      () => false,
    );

  function Lazy({ fallback = null, ...props }: { fallback?: unknown; [prop: string]: unknown }) {
    const [arrived, setArrived] = useState<boolean | null>(null);
    useLayoutEffect(() => {
      if (!Component) preload().then(setArrived);
    }, []);
    if (Component) return <Component {...props} />;
    if (arrived !== false) return fallback;
    // The server answered, and still it failed. A browser remembers that until a reload.
    return (
      <button class="button" onClick={() => location.reload()}>
        {t("load_again")}
      </button>
    );
  }
  return Object.assign(Lazy, { preload });
}

/**
 * Neither a script nor a stylesheet can be given a deadline, so it is first fetched into the cache.
 * @param paths Under static/.
 */
const intoCache = (paths: string[]) =>
  Promise.all(paths.map((path) => fetchPatiently(assets + path)));

// The bundler puts a call to this before each import(), since only it knows the files' names.
Object.assign(document, { intoCache });

function addStylesheet(path: string) {
  const loading = stylesheets.get(path) || intoCache([path]).then(() => linkTo(path));
  stylesheets.set(path, loading);
  return loading;
}

const linkTo = (path: string) =>
  new Promise((resolve, reject) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = assets + path;
    link.onload = resolve;
    link.onerror = (error) => {
      stylesheets.delete(path);
      link.remove();
      reject(error);
    };
    document.head.appendChild(link);
  });
