// The pages as they are really built, but for the one edit that PLANTED describes.

import pages from "../../tools/build/vite.config.js";

const [path, right, wrong] = JSON.parse(process.env.PLANTED);

const planted = {
  name: "planted",
  enforce: "pre",
  transform(code, file) {
    if (!file.endsWith(`/static/${path}`)) return null;
    if (!code.includes(right)) this.error(`${path} no longer has: ${right}`);
    return code.replace(right, wrong);
  },
};

export default { ...pages, plugins: [planted, ...pages.plugins] };
