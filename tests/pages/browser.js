// Stands in for the little of a browser that the pages' modules need in order to load.

const assets = `${new URL("../../static", import.meta.url).href}/`;

globalThis.document = {
  baseURI: "http://party.test/",
  body: { dataset: { assets } },
  documentElement: {},
  getElementById() {},
};
Object.defineProperty(globalThis, "navigator", {
  value: { language: "en-GB", languages: ["en"] },
  configurable: true,
});
globalThis.window = new EventTarget();

globalThis.location = new URL(globalThis.document.baseURI);
