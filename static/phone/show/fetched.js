// The show, for when phones have to carry it. None of it is fetched while a TV is in sight.

import { lazy } from "../../common/ui/lazy.js";

const PIECES = ["common/table/table.css", "phone/show/show.css"];

export const Murmur = lazy(() => import("./murmur.js").then((module) => module.Murmur), {
  styles: PIECES,
  text: ["commentary", "cast"],
});

export const LiveReveal = lazy(() => import("./reveals.js").then((module) => module.LiveReveal), {
  styles: PIECES,
});

export const LastPlay = lazy(() => import("./reveals.js").then((module) => module.LastPlay), {
  styles: PIECES,
});

export const Ending = lazy(() => import("./ending.js").then((module) => module.Ending), {
  styles: [
    ...PIECES,
    "recap/recap.css",
    "common/match/match.css",
    "phone/match/points.css",
    "phone/show/ending.css",
  ],
  text: ["recap", "match"],
});

export const Sound = lazy(() => import("./sound.js").then((module) => module.Sound), {
  text: ["commentary", "cast"],
});

export const Demo = lazy(() => import("../../common/demo/demo.js").then((module) => module.Demo), {
  styles: [...PIECES, "common/demo/demo.css"],
  text: ["demo"],
});
