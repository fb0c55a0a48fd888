// Stands in for the little of a browser that the pages' modules need in order to load.

const assets = `${new URL("../../static", import.meta.url).href}/`;

globalThis.document = {
  baseURI: "http://party.test/",
  body: { dataset: { assets } },
  documentElement: {},
  getElementById() {},
};
globalThis.window = new EventTarget();
