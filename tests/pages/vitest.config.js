import { fileURLToPath } from "node:url";

export default {
  cacheDir: "../../.build/vite",
  test: {
    root: fileURLToPath(new URL(".", import.meta.url)),
    setupFiles: ["browser.js"],
  },
};
