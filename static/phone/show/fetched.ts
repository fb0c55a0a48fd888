// The show, for when phones have to carry it. None of it is fetched while a TV is in sight.

import { lazy } from "../../common/ui/lazy";
import { useEffect } from "preact/hooks";

const PIECES = ["common/table/table.css", "phone/show/show.css"];

export const Remark = lazy(() => import("../no-tv/room").then((module) => module.Remark), {
  styles: PIECES,
  text: ["commentary", "cast"],
});

export const TurnsSheet = lazy(() => import("../no-tv/turns").then((module) => module.TurnsSheet), {
  styles: PIECES,
});

export const LiveReveal = lazy(() => import("../no-tv/reveals").then((module) => module.LiveReveal), {
  styles: PIECES,
});

export const LastPlay = lazy(() => import("../no-tv/reveals").then((module) => module.LastPlay), {
  styles: PIECES,
});

/** @param wanted A reveal is over in seconds, so what it needs is fetched before any call. */
export function useShowAtHand(wanted: boolean) {
  useEffect(() => {
    if (wanted) [LiveReveal, Remark].forEach((part) => part.preload());
  }, [wanted]);
}

export const Ending = lazy(() => import("../no-tv/ending").then((module) => module.Ending), {
  styles: [
    ...PIECES,
    "recap/recap.css",
    "common/match/match.css",
    "phone/match/points.css",
    "phone/show/ending.css",
  ],
  text: ["recap", "match"],
});

export const Sound = lazy(() => import("../no-tv/room").then((module) => module.Sound), {
  text: ["commentary", "cast"],
});

export const Demo = lazy(() => import("../../common/demo/demo").then((module) => module.Demo), {
  styles: [...PIECES, "common/demo/demo.css"],
  text: ["demo"],
});
