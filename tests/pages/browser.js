// Stands in for the little of a browser that the pages' modules need in order to load.

const assets = new URL("../../static/", import.meta.url).href;

globalThis.document = { body: { dataset: { assets } }, documentElement: {}, getElementById() {} };
