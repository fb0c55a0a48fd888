// The pages as they are really built, but with their shared modules in `window.modules`.

import pages from "../../tools/build/vite.config.js";

const EXPOSE = `
import * as preact from "preact";
window.modules = { preact, ...import.meta.glob(["/common/**/*.{ts,tsx}", "!**/*.d.ts"], { eager: true }) };`;
const PLAYS = "export function playSound(name: Sound) {";

const exposed = {
  name: "exposed",
  enforce: "pre",
  transform(code, file) {
    if (file.endsWith("/main.tsx")) return code + EXPOSE;
    return code.includes(PLAYS) ? code.replace(PLAYS, `${PLAYS} window.heard?.push(name);`) : null;
  },
};

export default { ...pages, plugins: [exposed, ...pages.plugins] };
