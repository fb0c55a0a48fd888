// Components that are fetched when first shown, with their styles and text, to keep a page light.

import { fetchPatiently } from "../link/fetching.js";
import { assets } from "../link/page.js";
import { addText, t } from "../text/i18n.js";
import { html, useLayoutEffect, useState } from "./preact.js";

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/**
 * A stand-in for a component, which draws its `fallback` prop until the real one has arrived.
 * Its `preload()` fetches ahead of need.
 *
 *     const Podium = lazy(() => import("./podium.js").then((module) => module.Podium), {
 *       styles: ["common/match/match.css"],
 *       text: ["match"],
 *     });
 *
 * @param {() => Promise<Function>} fetchComponent
 * @param {{styles?: string[], text?: string[]}} [needs] Paths under static/, and catalogues.
 */
export function lazy(fetchComponent, { styles = [], text = [] } = {}) {
  /** @type {Function | null} */
  let Component = null;

  /** Resolves to whether it all arrived. */
  const preload = () =>
    Promise.all([fetchComponent(), addText(text), ...styles.map(addStylesheet)]).then(
      ([fetched]) => {
        Component = fetched;
        return true;
      },
      () => false,
    );

  /** @param {{fallback?: unknown, [prop: string]: unknown}} props */
  function Lazy({ fallback = null, ...props }) {
    const [arrived, setArrived] = useState(/** @type {boolean | null} */ (null));
    useLayoutEffect(() => {
      if (!Component) preload().then(setArrived);
    }, []);
    if (Component) return html`<${Component} ...${props} />`;
    if (arrived !== false) return fallback;
    // The server answered, and still it failed. A browser remembers that until a reload.
    return html`<button class="button" onClick=${() => location.reload()}>
      ${t("load_again")}
    </button>`;
  }
  return Object.assign(Lazy, { preload });
}

/**
 * Neither a script nor a stylesheet can be given a deadline, so it is first fetched into the cache.
 * @param {string[]} paths Under static/.
 */
const intoCache = (paths) => Promise.all(paths.map((path) => fetchPatiently(assets + path)));

// The bundler puts a call to this before each import(), since only it knows the files' names.
Object.assign(document, { intoCache });

/** @param {string} path */
function addStylesheet(path) {
  const loading = stylesheets.get(path) || intoCache([path]).then(() => linkTo(path));
  stylesheets.set(path, loading);
  return loading;
}

/** @param {string} path */
const linkTo = (path) =>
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
