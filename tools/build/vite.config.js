// Builds each page by itself into bundle/PAGE/, so that it is one script and one stylesheet.

import { cpSync, existsSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const PAGES = readdirSync(inProject("static")).filter((folder) =>
  existsSync(inProject(`static/${folder}/main.tsx`)),
);

/** Televisions of 2020, and phones that stopped at iOS 15. */
const OLDEST = ["chrome68", "safari15", "ios15"];

const environmentOf = (page) => ({
  consumer: "client",
  build: {
    manifest: `${page}/manifest.json`,
    license: { fileName: `${page}/licenses.md` },
    rolldownOptions: {
      input: inProject(`static/${page}/main.tsx`),
      // The server puts a version in every address, so names need no hash.
      output: {
        entryFileNames: `${page}/[name].js`,
        chunkFileNames: `${page}/[name].js`,
        assetFileNames: ({ names }) =>
          `${names[0].endsWith(".css") ? page : "fonts"}/[name][extname]`,
      },
    },
  },
});

/** The server reads the catalogues itself, to send several as one. */
const catalogues = {
  name: "catalogues",
  buildStart() {
    this.addWatchFile(inProject("static/locales"));
  },
  writeBundle: ({ dir }) =>
    cpSync(inProject("static/locales"), `${dir}/locales`, { recursive: true }),
};

export default {
  root: inProject("static"),
  base: "./",
  logLevel: "warn",
  plugins: [catalogues],
  build: {
    outDir: inProject("bundle"),
    emptyOutDir: false,
    target: OLDEST,
    cssTarget: OLDEST,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  environments: Object.fromEntries(PAGES.map((page) => [page, environmentOf(page)])),
  builder: {
    async buildApp(builder) {
      for (const page of PAGES) await builder.build(builder.environments[page]);
    },
  },
};
