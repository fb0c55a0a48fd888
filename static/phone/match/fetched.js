// A match's points, fetched once there are any.

import { lazy } from "../../common/ui/lazy.js";
import { html } from "../../common/ui/preact.js";

/** @import { Joined } from "../phone" */

const MatchPoints = lazy(() => import("./points.js").then((module) => module.MatchPoints), {
  styles: [
    "common/table/table.css",
    "common/match/match.css",
    "phone/match/points.css",
    "phone/ending/own-figures.css",
  ],
  text: ["match", "points"],
});

/** @param {{phone: Joined}} props */
export function Points({ phone }) {
  const { match } = phone.view;
  return match && match.played > 0 && html`<${MatchPoints} phone=${phone} match=${match} />`;
}
